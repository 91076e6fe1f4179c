// A picture for people who edit poses: clips in colour and enlarged, frames across and views down.
// A main touch point has a cyan mark, and an extra one a magenta mark.
#pragma once

#include <span>
#include <string>

#include <SFML/Graphics/Image.hpp>

#include "assets/palette_file.hpp"
#include "bake/sprites/source.hpp"

namespace toepoke::bake {

// With no names, every clip but the left-footed twins. Throws FileError for a name that no clip has.
sf::Image contact_sheet(const Source& source, std::span<const std::string> clip_names, const assets::Palette& palette);

}  // namespace toepoke::bake
