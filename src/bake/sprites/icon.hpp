// The program's icon, for its window and the desktop: one of the footballers, about to shoot.
#pragma once

#include <SFML/Graphics/Image.hpp>

#include "assets/palette_file.hpp"
#include "bake/sprites/source.hpp"

namespace toepoke::bake {

sf::Image draw_icon(const Source& source, const assets::Palette& palette);

}  // namespace toepoke::bake
