#include "assets/palette_file.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "files/letters.hpp"
#include "files/locations.hpp"

namespace toepoke::assets {

namespace {

std::optional<Colour> parse_colour(std::string_view digits) {
  if (digits.starts_with('#')) digits.remove_prefix(1);
  unsigned rgb = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), rgb, 16);
  if (digits.size() != 6 || result.ptr != digits.data() + digits.size()) return std::nullopt;
  return Colour{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
}

// As in the palette, darks lean to violet and lights to yellow.
Ramp shades_of(Colour colour) {
  return {mix(colour, {0x20, 0x14, 0x50}, 0.35), colour, mix(colour, {0xff, 0xf8, 0xd8}, 0.35)};
}

}  // namespace

Colour read_colour(const files::Yaml& value) {
  if (const auto colour = parse_colour(value.text())) return *colour;
  value.fail(
      fmt::format("'{}' is not a colour; write six hexadecimal digits, as in f0343c", files::shortened(value.text())));
}

RampSet::RampSet(const files::Yaml& section) : section_{section} {
  for (const files::Yaml& entry : section.entries()) {
    const auto shades = entry.items();
    if (shades.size() != 3) entry.fail(fmt::format("'{}' should have three colours: dark, mid, light", entry.key()));
    names_.emplace_back(entry.key());
    ramps_.push_back({read_colour(shades[0]), read_colour(shades[1]), read_colour(shades[2])});
  }
  if (ramps_.empty()) section.fail(fmt::format("'{}' has no colours; give it at least one", section.key()));
}

Ramp RampSet::named_by(const files::Yaml& value) const {
  if (value.text().starts_with('#') || parse_colour(value.text())) return shades_of(read_colour(value));
  return ramps_[value.choice(names_)];
}

Ramp RampSet::named(std::string_view colour) const {
  const std::optional<Colour> given = parse_colour(colour);
  return given ? shades_of(*given) : (*this)[colour];
}

const Ramp& RampSet::operator[](std::string_view name) const {
  return ramps_[std::ranges::find(names_, section_[name].key()) - names_.begin()];
}

Palette load_palette() {
  const files::Yaml file = files::Yaml::load(files::game_root() / "sprites" / "palette.yaml");
  file.allow_only({"cloth", "skin", "hair"});
  return {RampSet{file["cloth"]}, RampSet{file["skin"]}, RampSet{file["hair"]}};
}

}  // namespace toepoke::assets
