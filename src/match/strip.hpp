// How a team and its players look. The simulation carries this and never reads it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/names.hpp"

namespace toepoke {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour mix(Colour from, Colour to, double fraction) {
  const auto channel = [&](double a, double b) { return static_cast<std::uint8_t>(a + (b - a) * fraction); };
  return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

// The three shades in which one material is drawn.
struct Ramp {
  Colour dark;
  Colour mid;
  Colour light;
};

enum class Pattern : std::uint8_t { Plain, Stripes, Hoops, Checks, Halves, Sash, Band };
inline constexpr auto pattern_names = names_of<Pattern>({{Pattern::Plain, "plain"},
                                                         {Pattern::Stripes, "stripes"},
                                                         {Pattern::Hoops, "hoops"},
                                                         {Pattern::Checks, "checks"},
                                                         {Pattern::Halves, "halves"},
                                                         {Pattern::Sash, "sash"},
                                                         {Pattern::Band, "band"}});

struct Kit {
  Pattern pattern = Pattern::Plain;
  Ramp shirt;
  Ramp second;  // the pattern's
  Ramp sleeves;
  Ramp trim;  // the collar, and a keeper's gloves
  Ramp shorts;
  Ramp socks;
};

// A grid of colours that is stretched to whatever size it is drawn at.
struct Flag {
  static constexpr int most_columns = 18;
  static constexpr int most_rows = 12;

  std::vector<std::vector<Colour>> rows;  // from the top, and all of one length
};

enum class Complexion : std::uint8_t { Plain, Rosy, Stubble, Moustache, Goatee, Beard };
inline constexpr auto complexion_names = names_of<Complexion>({{Complexion::Plain, "plain"},
                                                               {Complexion::Rosy, "rosy"},
                                                               {Complexion::Stubble, "stubble"},
                                                               {Complexion::Moustache, "moustache"},
                                                               {Complexion::Goatee, "goatee"},
                                                               {Complexion::Beard, "beard"}});

enum class Gender : std::uint8_t { Man, Woman };
inline constexpr auto gender_names = names_of<Gender>({{Gender::Man, "man"}, {Gender::Woman, "woman"}});

enum class Build : std::uint8_t { Average, Slight, Stocky, Tall };
inline constexpr auto build_names = names_of<Build>(
    {{Build::Average, "average"}, {Build::Slight, "slight"}, {Build::Stocky, "stocky"}, {Build::Tall, "tall"}});

enum class Headwear : std::uint8_t { None, Headband, Cap, Bandana, HeadGuard, Headscarf, Turban };
inline constexpr auto headwear_names = names_of<Headwear>({{Headwear::None, "none"},
                                                           {Headwear::Headband, "headband"},
                                                           {Headwear::Cap, "cap"},
                                                           {Headwear::Bandana, "bandana"},
                                                           {Headwear::HeadGuard, "head_guard"},
                                                           {Headwear::Headscarf, "headscarf"},
                                                           {Headwear::Turban, "turban"}});

constexpr bool hides_hair(Headwear headwear) { return headwear == Headwear::Headscarf || headwear == Headwear::Turban; }

enum class Glasses : std::uint8_t { None, Spectacles, Goggles, Shades };
inline constexpr auto glasses_names = names_of<Glasses>({{Glasses::None, "none"},
                                                         {Glasses::Spectacles, "spectacles"},
                                                         {Glasses::Goggles, "goggles"},
                                                         {Glasses::Shades, "shades"}});

// What shapes a figure, besides its hairstyle. Any of these goes with any other.
struct Features {
  Gender gender = Gender::Man;
  Build build = Build::Average;
  Headwear headwear = Headwear::None;
  Glasses glasses = Glasses::None;

  friend constexpr bool operator==(Features, Features) = default;
};

struct Look {
  std::string hairstyle;  // one of the sheet's
  Ramp hair;
  Ramp skin;
  Ramp boots;
  Complexion face = Complexion::Plain;
  Features features;
  std::optional<Ramp> headwear_colour;  // otherwise the shirt's
};

}  // namespace toepoke
