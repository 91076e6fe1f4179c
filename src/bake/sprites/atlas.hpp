// Draws every body, head, face and pair of glasses from every side, and lays them out on sheets.
#pragma once

#include <filesystem>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "bake/sprites/source.hpp"
#include "view/figure_layers.hpp"

namespace toepoke::bake {

struct AtlasSheet {
  std::filesystem::path path;  // within a folder such as sprites/
  view::LayerSheet pixels;
};

struct Atlas {
  assets::SpriteLayout layout;
  std::vector<AtlasSheet> sheets;
};

Atlas draw_atlas(const Source& source);

}  // namespace toepoke::bake
