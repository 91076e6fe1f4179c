#pragma once

#include <filesystem>
#include <vector>

#include "bake/sounds/recipe.hpp"

namespace toepoke::bake {

// Reads every YAML file in a folder such as sounds/source/. Throws FileError.
std::vector<Recipe> load_recipes(const std::filesystem::path& folder);

}  // namespace toepoke::bake
