// Draws every view of every frame and lays them out on sheets: one for each build and hairstyle, all alike in layout.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "bake/sprites/grid.hpp"
#include "bake/sprites/source.hpp"

namespace toepoke::bake {

struct AtlasSheet {
  assets::Build build = assets::Build::Outfield;
  std::string hairstyle;
  Grid<std::uint8_t> bytes;  // of FigurePixel
};

struct Atlas {
  assets::SpriteLayout layout;
  std::vector<AtlasSheet> sheets;
};

Atlas draw_atlas(const Source& source);

}  // namespace toepoke::bake
