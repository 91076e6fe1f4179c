#include "bake/sounds/bake_sounds.hpp"

#include "bake/output.hpp"
#include "bake/sounds/synthesiser.hpp"

namespace toepoke::bake {

void bake_sounds(std::span<const Recipe> recipes, const std::filesystem::path& folder) {
  for (const Recipe& recipe : recipes) save_sound(synthesise(recipe), sample_rate, folder / (recipe.name + ".wav"));
}

}  // namespace toepoke::bake
