// Reads sprites/stadiums.yaml: the places where matches are played. They change only the picture.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "assets/palette_file.hpp"
#include "match/mode.hpp"

namespace toepoke::assets {

// Whose matches are played there: any team's, only those of a team that names it, cup finals, or those of people
// who have earned it.
enum class Hosts : std::uint8_t { Anyone, Named, Finals, Earned };
enum class Mowing : std::uint8_t { Stripes, Bands, Slants, Checks, Diamonds, Rings, Rays };
enum class Shadow : std::uint8_t {
  None,
  Gable,
  Pylons,
  Girders,
  Sails,
  Arches,
  Corner,
  Oval,
  Trees,
  Espaliers,
  Icicles,
  Crags
};
enum class Stands : std::uint8_t { Park, Shed, Bowl, Sails, Arches, Boxes, Tiers };

struct Stadium {
  std::string id;
  std::array<std::string, venue_names.size()> names;  // by Venue
  Hosts hosts = Hosts::Anyone;

  Mowing mowing = Mowing::Stripes;
  double mown_width = 0;  // m
  Vec3 tone;              // added to the red, green and blue of the surface's grass
  double wear = 0;        // from 0 to 1
  Shadow shadow = Shadow::None;

  Stands stands = Stands::Tiers;
  Ramp walls;
  std::array<Ramp, 2> seats;
  double full = 0;              // the share of the seats that are taken
  std::optional<Colour> apron;  // in place of the grass beyond the lines
  std::optional<Colour> track;

  [[nodiscard]] const std::string& name_at(Venue venue) const { return names.at(static_cast<std::size_t>(venue)); }
};

// These throw FileError. There is always one that hosts anyone, and one for finals.
std::filesystem::path stadiums_path();
std::vector<Stadium> read_stadiums(const files::Yaml& file, const Palette& palette);

// The id that a value in some other file names.
std::string stadium_named_by(const files::Yaml& value, const files::Yaml& stadiums);

}  // namespace toepoke::assets
