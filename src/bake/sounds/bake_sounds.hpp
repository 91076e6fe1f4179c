#pragma once

#include <filesystem>
#include <span>

#include "bake/sounds/recipe.hpp"

namespace toepoke::bake {

// Writes <name>.wav for each recipe, or <name>.ogg for a long one. Throws FileError.
void bake_sounds(std::span<const Recipe> recipes, const std::filesystem::path& folder);

}  // namespace toepoke::bake
