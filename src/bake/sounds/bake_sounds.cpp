#include "bake/sounds/bake_sounds.hpp"

#include <future>

#include "bake/output.hpp"
#include "bake/sounds/synthesiser.hpp"

namespace toepoke::bake {

void bake_sounds(std::span<const Recipe> recipes, const std::filesystem::path& folder) {
  // Vorbis makes a long sound a tenth of the size, but would smear the crack of a kick.
  constexpr int longest_wav = 2;  // s
  // Each has dice of its own, so they can all be made at once.
  std::vector<std::future<std::vector<std::int16_t>>> made;
  for (const Recipe& recipe : recipes) made.push_back(std::async(std::launch::async, synthesise, std::cref(recipe)));
  for (std::size_t index = 0; index < recipes.size(); ++index) {
    const Recipe& recipe = recipes[index];
    const std::vector<std::int16_t> samples = made[index].get();
    const bool is_long = std::ssize(samples) > std::ptrdiff_t{longest_wav} * recipe.rate;
    save_sound(samples, recipe.rate, folder / (recipe.name + (is_long ? ".ogg" : ".wav")));
    std::error_code none_there;
    std::filesystem::remove(folder / (recipe.name + (is_long ? ".wav" : ".ogg")), none_there);
  }
}

}  // namespace toepoke::bake
