// Turns a recipe into samples. The same recipe always gives the same sound.
#pragma once

#include <cstdint>
#include <vector>

#include "bake/sounds/recipe.hpp"

namespace toepoke::bake {

// One channel. A loop ends where it began; anything else starts and ends in silence, and lasts as long as its layers.
std::vector<std::int16_t> synthesise(const Recipe& recipe);

}  // namespace toepoke::bake
