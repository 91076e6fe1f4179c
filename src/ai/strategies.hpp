// How a side plays off the ball. Attack and defence are separate pieces that the tree calls by name, so that one can be
// replaced without touching the other. To add a way of playing, write its action and have it picked here.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

struct Strategy {
  std::string_view name;
  Status (*play)(Turn&);
};

const Strategy& attacking_strategy(const Situation& now);
const Strategy& defending_strategy(const Situation& now);

}  // namespace toepoke
