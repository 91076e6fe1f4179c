// Finds room for rectangles on a sheet of fixed width: tallest first, in rows.
#pragma once

#include <span>
#include <vector>

#include "assets/sprite_layout_file.hpp"

namespace toepoke::bake {

struct Packing {
  assets::Pixels size;
  std::vector<assets::Pixels> corners;  // in the order given
};

Packing pack(std::span<const assets::Pixels> sizes, int width);

}  // namespace toepoke::bake
