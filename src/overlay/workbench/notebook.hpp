// What the players have told the observer: each one's latest decisions, and how his tree last went.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <vector>

#include "core/observer.hpp"
#include "match/match.hpp"

namespace toepoke::overlay {

struct Option {
  std::string_view name;
  Vec2 target;
  std::vector<Term> terms;
  double score = 0;
};

struct Decision {
  struct Key {
    PlayerIndex player = nobody;
    std::string_view question;
    Tick tick = 0;  // from whose state it was made

    friend bool operator==(const Key&, const Key&) = default;
  };

  Key key;
  Vec2 stood;
  std::vector<Option> options;  // best first, and never empty
};

struct TreeRun {
  Tick tick = long_ago;
  std::span<const TreeNode> nodes;
  std::vector<std::optional<Status>> statuses;  // none for a node that was not tried

  // From the root to the leaf that did the work.
  [[nodiscard]] std::vector<std::string_view> path() const;
};

class Notebook : public Observer {
 public:
  // Call before each tick that it is to observe. The match must last through that tick.
  void turn_page(const Match& match);

  void weighing(int player, std::string_view question) override;
  void option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) override;
  void tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) override;

  // Newest first. Of a question that he asks on every tick, only the last answer.
  [[nodiscard]] const std::deque<Decision>& decisions(PlayerIndex player) const { return decisions_.at(player); }
  [[nodiscard]] const Decision* find(const Decision::Key& key) const;
  [[nodiscard]] const Decision* latest(PlayerIndex player, std::string_view question) const;

  // The one that best explains what he is doing now.
  [[nodiscard]] const Decision* telling(PlayerIndex player) const;

  // Null if it did not run in the last tick.
  [[nodiscard]] const TreeRun* tree(PlayerIndex player) const;

  // Who last had the ball, or made a plan for it.
  [[nodiscard]] PlayerIndex on_the_ball() const { return on_the_ball_; }

 private:
  const Match* match_ = nullptr;
  Tick tick_ = 0;
  std::optional<Decision::Key> asked_;  // until its first option
  PlayerIndex answering_ = nobody;
  PlayerIndex on_the_ball_ = nobody;
  std::array<std::deque<Decision>, 2UL * max_team_size> decisions_;
  std::array<TreeRun, 2UL * max_team_size> trees_;
};

}  // namespace toepoke::overlay
