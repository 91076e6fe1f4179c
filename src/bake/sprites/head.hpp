// A head in one hairstyle: sprites/source/heads.yaml. Lengths are pixels forward, left and up from its middle.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "bake/sprites/matrix.hpp"
#include "files/yaml.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::bake {

enum class Hairline : std::uint8_t { Full, Horseshoe, Shaved };

struct Lobe {
  enum class Kind : std::uint8_t {
    Skull,  // hair above the hairline and skin below it
    Cap,    // hair above the hairline and nothing below it
    Tuft,   // all hair
  };

  Kind kind = Kind::Skull;
  Ellipsoid solid;
};

struct Head {
  std::string hairstyle;
  std::vector<Lobe> lobes;

  Hairline hairline = Hairline::Full;
  double fringe_slope = 0;  // how much the hairline rises towards his left
  bool headband = false;
  bool spiky = false;     // single pixels of hair may stick out of the silhouette
  double lit_radius = 7;  // the head is lit as one ball, or its lobes would show as creases

  std::vector<assets::Pixels> strands;  // on screen, from the middle of the head
  bool strands_all_round = false;       // otherwise only from behind

  // What a point on the surface of a lobe is made of.
  [[nodiscard]] view::Material material_at(Vec3 point, Lobe::Kind kind) const;
};

std::vector<Head> read_heads(const files::Yaml& file);

}  // namespace toepoke::bake
