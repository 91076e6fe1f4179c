// The two YAML files that go with the sheets.
#pragma once

#include <string>

#include "assets/sprite_layout_file.hpp"
#include "bake/sprites/source.hpp"

namespace toepoke::bake {

// players.yaml, for the simulation. Touch points come from the skeleton alone, with no view's cheats in them.
std::string describe_clips(const Source& source);

// layout.yaml, for drawing.
std::string describe_layout(const assets::SpriteLayout& layout, const Source& source);

}  // namespace toepoke::bake
