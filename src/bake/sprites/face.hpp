// Faces and glasses are too small to model, so they are stamps: faces.yaml and glasses.yaml in sprites/source/.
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
  assets::Pixels at;                                          // from the middle of the head
  std::array<view::FigurePixel, gender_names.size()> pixels;  // by Gender
};

struct Face {
  std::string name;
  std::array<std::vector<FaceMark>, 3> stamps;  // by FaceAngle
};

std::vector<Face> read_faces(const files::Yaml& file);

// By Glasses. The first is blank.
std::vector<Face> read_glasses(const files::Yaml& file);

}  // namespace toepoke::bake
