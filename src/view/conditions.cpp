#include "view/conditions.hpp"

#include <fmt/format.h>

#include "assets/palette_file.hpp"
#include "files/locations.hpp"

namespace toepoke::view {
namespace {

constexpr double most_patches = 50;

template <std::size_t Count>
std::array<Colour, Count> read_colours(const files::Yaml& list) {
  const std::vector<files::Yaml> items = list.items();
  if (items.size() != Count) {
    list.fail(fmt::format("'{}' should have {} colours, not {}", list.key(), Count, items.size()));
  }
  std::array<Colour, Count> colours;
  std::ranges::transform(items, colours.begin(), assets::read_colour);
  return colours;
}

Ramp read_ramp(const files::Yaml& list) {
  const auto [dark, mid, light] = read_colours<3>(list);
  return {dark, mid, light};
}

Conditions read_entry(const files::Yaml& entry) {
  entry.allow_only(
      {"grass", "court", "worn", "lines", "dust", "skid_marks", "patches", "puddles", "water", "rain", "snow"});
  const auto amount = [&](std::string_view key, double most) {
    const auto value = entry.find(key);
    return value ? value->number(0, most) : 0;
  };
  const auto [dust, dust_shade] = read_colours<2>(entry["dust"]);
  return {.grass = read_colours<4>(entry["grass"]),
          .court = read_colours<4>(entry["court"]),
          .worn = read_ramp(entry["worn"]),
          .water = entry.find("puddles") || entry.find("water") ? read_ramp(entry["water"]) : Ramp{},
          .lines = assets::read_colour(entry["lines"]),
          .dust = dust,
          .dust_shade = dust_shade,
          .skid_marks = assets::read_colour(entry["skid_marks"]),
          .patches = amount("patches", most_patches),
          .puddles = amount("puddles", most_patches),
          .rain = amount("rain", 1),
          .snow = amount("snow", 1)};
}

}  // namespace

Conditions read_conditions(const files::Yaml& file, std::string_view surface_id) {
  const std::vector<files::Yaml> entries = file.entries();
  if (entries.empty()) file.fail("there are no surfaces; describe at least one");
  return read_entry(file.find(surface_id).value_or(entries.front()));
}

Conditions load_conditions(std::string_view surface_id) {
  return read_conditions(files::Yaml::load(files::game_root() / "sprites" / "conditions.yaml"), surface_id);
}

}  // namespace toepoke::view
