// A window on the deciding code. It reports here as it works, so a tool or a test sees what really happened; with no
// observer, that costs a null check.
#pragma once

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

class Observer {
 public:
  virtual ~Observer() = default;

  // A player begins to weigh something. His options follow, and he takes the best.
  virtual void weighing(int player, std::string_view question) = 0;
  virtual void option(std::string_view name, Vec2 target, std::span<const Term> terms, double score) = 0;

  // A node of his tree is at work in this tick. The deepest is reported first.
  virtual void working(int player, std::string_view node, int depth) = 0;
};

}  // namespace toepoke
