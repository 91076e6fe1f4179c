#include "bake/sounds/recipe_file.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "bake/input.hpp"
#include "content/file_error.hpp"
#include "content/names.hpp"
#include "content/yaml.hpp"

namespace toepoke::bake {
namespace {

constexpr auto band_names = words("low", "middle", "high");

constexpr double lowest_hz = 20;
constexpr double highest_hz = 16000;
constexpr double least_time = 0.0002;  // s
constexpr double most_time = 5;        // s
constexpr double quietest = -60;       // dB

double number_or(double otherwise, const Yaml& map, std::string_view key, double lowest, double highest) {
  const auto value = map.find(key);
  return value ? value->number(lowest, highest) : otherwise;
}

template <class Read>
auto read_each(const Yaml& list, Read read) {
  std::vector<decltype(read(list))> values;
  for (const Yaml& item : list.items()) values.push_back(read(item));
  if (values.empty()) list.fail(fmt::format("'{}' is empty; give it at least one item", list.key()));
  return values;
}

Sweep read_sweep(const Yaml& map) {
  const double hz = map["hz"].number(lowest_hz, highest_hz);
  if (!map.find("from") && !map.find("glide")) return {.hz = hz, .from = hz, .glide = most_time};
  return {
      .hz = hz, .from = map["from"].number(lowest_hz, highest_hz), .glide = map["glide"].number(least_time, most_time)};
}

Filter read_filter(const Yaml& map) {
  map.allow_only({"keeps", "hz", "from", "glide", "q"});
  return {
      .keeps = map["keeps"].as<Band>(band_names), .cutoff = read_sweep(map), .q = number_or(0.7, map, "q", 0.1, 50)};
}

Flutter read_flutter(const Yaml& map) {
  map.allow_only({"hz", "pitch", "volume"});
  return {.hz = map["hz"].number(1, 500),
          .pitch = number_or(0, map, "pitch", 0, 0.3),
          .volume = number_or(0, map, "volume", 0, 1)};
}

Layer read_layer(const Yaml& map) {
  map.allow_only({"tone", "noise", "flutter", "level", "delay", "attack", "decay"});
  const auto tone = map.find("tone");
  const auto noise = map.find("noise");
  if (tone.has_value() == noise.has_value()) map.fail("a layer should have either 'tone' or 'noise'");

  Layer layer{.level = number_or(0, map, "level", quietest, 0),
              .delay = number_or(0, map, "delay", 0, most_time),
              .attack = number_or(0.0005, map, "attack", least_time, most_time),
              .decay = map["decay"].number(least_time, most_time)};
  if (tone) {
    tone->allow_only({"hz", "from", "glide"});
    layer.tone = read_sweep(*tone);
  } else {
    layer.filters = read_each(*noise, read_filter);
  }
  if (const auto flutter = map.find("flutter")) layer.flutter = read_flutter(*flutter);
  return layer;
}

Note read_note(const Yaml& map) {
  map.allow_only({"at", "hold", "level"});
  return {.at = map["at"].number(0, most_time),
          .hold = number_or(0, map, "hold", 0, most_time),
          .level = number_or(0, map, "level", quietest, 0)};
}

Recipe recipe_named_by(const Yaml& name, const std::vector<Recipe>& earlier) {
  if (earlier.empty()) name.fail("'like' should name an earlier sound, and this is the first");
  std::vector<std::string_view> names(earlier.size());
  std::ranges::transform(earlier, names.begin(), &Recipe::name);
  return earlier[name.choice(names)];
}

// It becomes the name of a file.
std::string read_name(const Yaml& map, const std::vector<Recipe>& earlier) {
  const std::string& name = map.key();
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    map.fail(fmt::format("a sound cannot be called '{}'; use small letters, digits and _", name));
  }
  if (std::ranges::count(earlier, name, &Recipe::name) > 0) {
    map.fail(fmt::format("there is already a sound called '{}'; rename one", name));
  }
  return name;
}

Recipe read_recipe(const Yaml& map, const std::vector<Recipe>& earlier) {
  map.allow_only({"like", "peak", "drive", "seed", "layers", "notes"});
  const auto like = map.find("like");
  Recipe recipe = like ? recipe_named_by(*like, earlier) : Recipe{};
  recipe.name = read_name(map, earlier);
  recipe.drive = number_or(recipe.drive, map, "drive", 0, 20);
  if (!like || map.find("peak")) recipe.peak = map["peak"].number(quietest, 0);
  if (!like || map.find("layers")) recipe.layers = read_each(map["layers"], read_layer);
  if (const auto notes = map.find("notes")) recipe.notes = read_each(*notes, read_note);
  if (const auto seed = map.find("seed")) recipe.seed = seed->integer(0, 1'000'000);
  return recipe;
}

}  // namespace

std::vector<Recipe> load_recipes(const std::filesystem::path& folder) {
  std::vector<Recipe> recipes;
  for (const auto& file : yaml_files_in(folder)) {
    for (const Yaml& entry : Yaml::load(file).entries()) recipes.push_back(read_recipe(entry, recipes));
  }
  if (recipes.empty()) throw FileError{folder.string() + ": there are no recipes here; they go in .yaml files"};
  return recipes;
}

}  // namespace toepoke::bake
