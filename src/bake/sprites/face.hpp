// Faces are too small to model, so they are stamps: sprites/source/faces.yaml.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "files/yaml.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::bake {

// The last two look to the right.
enum class FaceAngle : std::uint8_t { Front, ThreeQuarters, Profile };

struct FaceMark {
  assets::Pixels at;  // from the middle of the head
  view::Material material = view::Material::None;
};

struct Face {
  std::string name;
  std::array<std::vector<FaceMark>, 3> stamps;  // by FaceAngle
};

std::vector<Face> read_faces(const files::Yaml& file);

}  // namespace toepoke::bake
