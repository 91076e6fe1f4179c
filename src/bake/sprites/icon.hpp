// The program's icon, for its window and the desktop: one of the footballers, about to shoot.
#pragma once

#include <SFML/Graphics/Image.hpp>

#include "bake/sprites/source.hpp"
#include "content/palette_file.hpp"

namespace toepoke::bake {

sf::Image draw_icon(const Source& source, const Palette& palette);

}  // namespace toepoke::bake
