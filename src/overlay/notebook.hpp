// What the overlay remembers of the game: the latest answer to each question, each player's branch, and the balance.
#pragma once

#include <deque>
#include <map>
#include <string_view>
#include <vector>

#include "core/observer.hpp"
#include "match/match.hpp"

namespace toepoke {

class Notebook final : public Observer {
 public:
  struct Option {
    std::string_view name;
    Vec2 target;
    std::vector<Term> terms;
    double score = 0;
  };

  struct Decision {
    PlayerIndex player = nobody;
    std::string_view question;
    Tick tick = 0;
    std::vector<Option> options;  // best first
  };

  void weighing(int player, std::string_view question) override;
  void option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) override;
  void tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) override;

  // Call before each tick that it is to observe.
  void turn_page(const Match& match);

  // The latest time that anyone answered this question, or null.
  [[nodiscard]] const Decision* latest(std::string_view question) const;

  // From the root of his tree to the leaf that worked in the last tick. Empty if the tree did not run.
  [[nodiscard]] std::vector<std::string_view> branch(PlayerIndex player) const;

  // The home side's, oldest first.
  [[nodiscard]] const std::deque<float>& balance() const { return balance_; }
  [[nodiscard]] const std::deque<float>& laggy_balance() const { return laggy_balance_; }

  static constexpr std::size_t balance_ticks = 600;

 private:
  Tick tick_ = 0;
  std::map<std::string_view, Decision> decisions_;
  Decision* open_ = nullptr;
  std::map<PlayerIndex, std::vector<std::string_view>> branches_;
  std::deque<float> balance_;
  std::deque<float> laggy_balance_;
};

}  // namespace toepoke
