// The proportions of each build: sprites/source/builds.yaml. The head, hands and boots are the same for all.
#pragma once

#include <array>

#include "files/yaml.hpp"
#include "match/strip.hpp"

namespace toepoke::bake {

// Each is a multiple of the figure that touch points are measured on.
struct Physique {
  double legs = 1;  // lengths
  double arms = 1;
  double trunk = 1;
  double shoulders = 1;  // widths
  double waist = 1;
  double limbs = 1;  // thickness
};

using Physiques = std::array<Physique, build_names.size()>;  // by Build

Physiques read_physiques(const files::Yaml& file);

}  // namespace toepoke::bake
