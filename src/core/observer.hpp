// A window on the deciding code. It reports here as it works, so a tool or a test sees what really happened; with no
// observer, that costs a null check.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "core/vec.hpp"

namespace toepoke {

// One reason for or against an option. Names here and below are literals, so they may be kept.
struct Term {
  std::string_view name;
  double weight = 0;
  double rating = 0;  // from 0 to 1
};

enum class Status : std::uint8_t { Done, Failed, Running };

// A node of a behaviour tree. Nodes lie depth first: a node's children follow it, and `end` is its next sibling.
struct TreeNode {
  enum class Kind : std::uint8_t { Selector, Sequence, When, Given, Act, Wait };

  Kind kind = Kind::Act;
  std::string_view name;
  int depth = 0;
  std::size_t end = 0;

  [[nodiscard]] bool is_condition() const { return kind == Kind::When || kind == Kind::Given; }
};

// The steps of a tick, in order.
enum class Step : std::uint8_t { Pads, Minds, Actions, Bodies, Ball, Referee, TakingStock };

class Observer {
 public:
  virtual ~Observer() = default;

  // A player begins to weigh something. His options follow, and he takes the best.
  virtual void weighing(int player, std::string_view question) = 0;
  virtual void option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) = 0;

  // A node of his tree has been tried, and this is how it went. Children are reported before their parent.
  virtual void tried(int player, std::span<const TreeNode> tree, std::size_t node, Status status) = 0;

  // The simulation has no clock, so whoever wants a step timed does it here.
  virtual void finished(Step /*step*/) {}
};

}  // namespace toepoke
