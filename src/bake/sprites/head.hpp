// Hair and headwear: sprites/source/heads.yaml. Lengths are pixels forward, left and up from the middle of the head.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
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
    Skull,     // hair above the hairline and skin below it
    Cap,       // hair above the hairline and nothing below it
    Tuft,      // all hair
    Tie,       // holds a tuft, in the colour of the boots
    Shell,     // headwear as far as that covers, and nothing beyond
    Trimming,  // all headwear: a peak, a knot, a drape
  };

  Kind kind = Kind::Skull;
  Ellipsoid solid;
};

// Single pixels that stop hair or cloth reading as a helmet.
struct Texture {
  std::vector<assets::Pixels> strands;  // on screen, from the middle of the head
  bool all_round = false;               // otherwise only from behind
};

// The shape of one kind of Headwear. Hair that it covers is not drawn, and the rest hangs out.
struct Hat {
  std::vector<Lobe> lobes;
  Texture texture;

  double rim = std::numeric_limits<double>::infinity();  // it covers what is above this height
  double rim_slope = 0;                                  // how much the rim rises towards the brow
  std::optional<Vec3> opening;                           // for the face: half its width, its top and its bottom

  [[nodiscard]] bool covers(Vec3 point) const;
};

struct Head {
  std::string hairstyle;
  std::vector<Lobe> lobes;
  Texture texture;

  Hairline hairline = Hairline::Full;
  double fringe_slope = 0;  // how much the hairline rises towards the left
  bool headband = false;
  bool spiky = false;     // single pixels of hair may stick out of the silhouette
  double lit_radius = 7;  // the head is lit as one ball, or its lobes would show as creases

  Headwear headwear = Headwear::None;
  Hat hat;

  // What a point on the surface of a lobe is made of.
  [[nodiscard]] view::Material material_at(Vec3 point, Lobe::Kind kind) const;
};

struct Heads {
  Head skull;                                   // with no hair
  std::vector<Head> hairstyles;                 // with no headwear
  std::array<Hat, headwear_names.size()> hats;  // by Headwear
  std::array<std::vector<std::string>, gender_names.size()> usual_hairstyles;

  [[nodiscard]] Head wearing(const Head& bare, Headwear headwear) const;
};

Heads read_heads(const files::Yaml& file);

}  // namespace toepoke::bake
