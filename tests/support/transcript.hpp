// What the players thought while a test ran: each choice that they made, and each node of their trees.
#pragma once

#include <algorithm>
#include <set>
#include <vector>

#include "core/observer.hpp"
#include "core/time.hpp"

namespace toepoke::testing {

class Transcript final : public Observer {
 public:
  struct Option {
    std::string_view name;
    Vec2 target;
    double score = 0;
  };
  struct Decision {
    int player = 0;
    std::string_view question;
    Tick tick = 0;
    std::vector<Option> options;

    [[nodiscard]] const Option& best() const { return *std::ranges::max_element(options, {}, &Option::score); }
    [[nodiscard]] auto count(std::string_view name) const { return std::ranges::count(options, name, &Option::name); }
  };

  void weighing(int player, std::string_view question) override { decisions.push_back({player, question, tick}); }
  void option(std::string_view name, Vec2 target, std::span<const Term> /*terms*/, double score) override {
    decisions.back().options.push_back({name, target, score});
  }
  void tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) override {
    if (status != Status::Failed && !tree[node].is_condition()) nodes.emplace(player, tree[node].name);
  }

  [[nodiscard]] bool did(int player, std::string_view node) const { return nodes.contains({player, node}); }
  [[nodiscard]] bool chose(int player, std::string_view option) const {
    return std::ranges::any_of(decisions, [&](const Decision& decision) {
      return decision.player == player && !decision.options.empty() && decision.best().name == option;
    });
  }
  [[nodiscard]] std::vector<Decision> answers(int player, std::string_view question) const {
    std::vector<Decision> found;
    std::ranges::copy_if(decisions, std::back_inserter(found), [&](const Decision& decision) {
      return decision.player == player && decision.question == question;
    });
    return found;
  }

  Tick tick = 0;
  std::vector<Decision> decisions;
  std::set<std::pair<int, std::string_view>> nodes;
};

}  // namespace toepoke::testing
