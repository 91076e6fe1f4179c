#include "bake/sounds/recipe_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bake/sounds/score.hpp"
#include "core/file_error.hpp"
#include "core/names.hpp"
#include "files/locations.hpp"
#include "files/yaml.hpp"

namespace toepoke::bake {
namespace {

constexpr auto band_names = words("low", "middle", "high");
constexpr auto wave_names = words("sine", "triangle", "square", "pulse", "saw");
constexpr auto vowel_names = words("ah", "eh", "ee", "oh", "oo");

constexpr double lowest_hz = 20;
constexpr double highest_hz = 16000;
constexpr double least_time = 0.0002;  // s
constexpr double most_time = 10;       // s
constexpr double quietest = -60;       // dB

double number_or(double otherwise, const files::Yaml& map, std::string_view key, double lowest, double highest) {
  const auto value = map.find(key);
  return value ? value->number(lowest, highest) : otherwise;
}

template <class Read>
auto read_each(const files::Yaml& list, Read read) {
  std::vector<decltype(read(list))> values;
  for (const files::Yaml& item : list.items()) values.push_back(read(item));
  if (values.empty()) list.fail(fmt::format("'{}' is empty; give it at least one item", list.key()));
  return values;
}

Sweep read_sweep(const files::Yaml& map) {
  const double hz = map["hz"].number(lowest_hz, highest_hz);
  if (!map.find("from") && !map.find("glide")) return {.hz = hz, .from = hz, .glide = most_time};
  return {
      .hz = hz, .from = map["from"].number(lowest_hz, highest_hz), .glide = map["glide"].number(least_time, most_time)};
}

Filter read_filter(const files::Yaml& map) {
  map.allow_only({"keeps", "hz", "from", "glide", "q"});
  return {
      .keeps = map["keeps"].as<Band>(band_names), .cutoff = read_sweep(map), .q = number_or(0.7, map, "q", 0.1, 50)};
}

Flutter read_flutter(const files::Yaml& map) {
  map.allow_only({"hz", "pitch", "volume"});
  return {.hz = map["hz"].number(1, 500),
          .pitch = number_or(0, map, "pitch", 0, 0.3),
          .volume = number_or(0, map, "volume", 0, 1)};
}

Throng read_throng(const files::Yaml& map) {
  map.allow_only({"count", "over", "spread", "thins"});
  const auto thins = map.find("thins");
  return {.count = map["count"].integer(1, 5000),
          .over = map["over"].number(0, most_time),
          .spread = number_or(0, map, "spread", 0, 24),
          .thins = thins && thins->boolean()};
}

Layer read_layer(const files::Yaml& map) {
  map.allow_only({"tone", "noise", "vowel", "flutter", "throng", "level", "delay", "attack", "decay"});
  const auto tone = map.find("tone");
  const auto noise = map.find("noise");
  if (tone.has_value() == noise.has_value()) map.fail("a layer should have either 'tone' or 'noise'");

  Layer layer{.level = number_or(0, map, "level", quietest, 0),
              .delay = number_or(0, map, "delay", 0, most_time),
              .attack = number_or(0.0005, map, "attack", least_time, most_time),
              .decay = map["decay"].number(least_time, most_time)};
  if (tone) {
    tone->allow_only({"hz", "from", "glide", "wave"});
    layer.tone = read_sweep(*tone);
    if (const auto wave = tone->find("wave")) layer.wave = wave->as<Wave>(wave_names);
  } else {
    layer.filters = read_each(*noise, read_filter);
  }
  if (const auto flutter = map.find("flutter")) layer.flutter = read_flutter(*flutter);
  if (const auto vowel = map.find("vowel")) layer.vowel = vowel->as<Vowel>(vowel_names);
  if (const auto throng = map.find("throng")) layer.throng = read_throng(*throng);
  return layer;
}

Note read_note(const files::Yaml& map) {
  map.allow_only({"at", "hold", "level"});
  return {.at = map["at"].number(0, most_time),
          .hold = number_or(0, map, "hold", 0, most_time),
          .level = number_or(0, map, "level", quietest, 0)};
}

Reverb read_reverb(const files::Yaml& map) {
  map.allow_only({"decay", "level"});
  return {.decay = map["decay"].number(0.1, most_time), .level = map["level"].number(quietest, 0)};
}

// A part that is shorter than the longest goes round again.
void read_tune(const files::Yaml& map, Recipe& recipe) {
  map.allow_only({"tempo", "repeats", "parts"});
  constexpr double beats_in_a_bar = 4;
  const double bar_seconds = beats_in_a_bar * 60 / map["tempo"].number(40, 400);
  const auto written = read_each(map["parts"], [&](const files::Yaml& part) {
    part.allow_only({"layers", "score"});
    return std::pair{read_each(part["layers"], read_layer), read_score(part["score"], bar_seconds)};
  });
  int bars = 0;
  for (const auto& [layers, score] : written) bars = std::max(bars, score.bars);

  recipe.parts.clear();
  for (const auto& [layers, score] : written) {
    if (bars % score.bars != 0) {
      map["parts"].fail(fmt::format("a part of {} bars does not go evenly into the longest, of {}", score.bars, bars));
    }
    SoundPart& part = recipe.parts.emplace_back(SoundPart{.layers = layers, .notes = {}});
    for (int bar = 0; bar < bars; bar += score.bars) {
      for (const Note& note : score.notes) part.notes.emplace_back(note).at += bar * bar_seconds;
    }
  }
  if (const auto repeats = map.find("repeats"); repeats && repeats->boolean()) recipe.loop = bars * bar_seconds;
}

void read_parts(const files::Yaml& map, Recipe& recipe) {
  const auto notes = map.find("notes");
  if (const auto tune = map.find("tune")) {
    if (notes || map.find("layers")) map.fail("a sound with a 'tune' has its layers and notes in the tune's parts");
    read_tune(*tune, recipe);
    return;
  }
  if (recipe.parts.empty() || map.find("layers")) {
    recipe.parts.resize(1);
    recipe.parts.front().layers = read_each(map["layers"], read_layer);
  }
  if (notes) recipe.parts.front().notes = read_each(*notes, read_note);
}

Recipe recipe_named_by(const files::Yaml& name, const std::vector<Recipe>& earlier) {
  if (earlier.empty()) name.fail("'like' should name an earlier sound, and this is the first");
  std::vector<std::string_view> names(earlier.size());
  std::ranges::transform(earlier, names.begin(), &Recipe::name);
  return earlier[name.choice(names)];
}

// It becomes the name of a file.
std::string read_name(const files::Yaml& map, const std::vector<Recipe>& earlier) {
  const std::string& name = map.key();
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    map.fail(fmt::format("a sound cannot be called '{}'; use small letters, digits and _", name));
  }
  if (std::ranges::count(earlier, name, &Recipe::name) > 0) {
    map.fail(fmt::format("there is already a sound called '{}'; rename one", name));
  }
  return name;
}

Recipe read_recipe(const files::Yaml& map, const std::vector<Recipe>& earlier) {
  map.allow_only({"like", "peak", "drive", "reverb", "loop", "rate", "seed", "layers", "notes", "tune"});
  const auto like = map.find("like");
  Recipe recipe = like ? recipe_named_by(*like, earlier) : Recipe{};
  recipe.name = read_name(map, earlier);
  recipe.drive = number_or(recipe.drive, map, "drive", 0, 20);
  if (!like || map.find("peak")) recipe.peak = map["peak"].number(quietest, 0);
  read_parts(map, recipe);
  if (const auto reverb = map.find("reverb")) recipe.reverb = read_reverb(*reverb);
  if (const auto loop = map.find("loop")) recipe.loop = loop->number(0.1, most_time);
  if (const auto rate = map.find("rate")) recipe.rate = rate->integer(8000, 48000);
  if (const auto seed = map.find("seed")) recipe.seed = seed->integer(0, 1'000'000);
  return recipe;
}

}  // namespace

std::vector<Recipe> load_recipes(const std::filesystem::path& folder) {
  std::vector<Recipe> recipes;
  for (const auto& file : files::yaml_files_in(folder)) {
    for (const files::Yaml& entry : files::Yaml::load(file).entries()) recipes.push_back(read_recipe(entry, recipes));
  }
  if (recipes.empty()) throw FileError{folder.string() + ": there are no recipes here; they go in .yaml files"};
  return recipes;
}

}  // namespace toepoke::bake
