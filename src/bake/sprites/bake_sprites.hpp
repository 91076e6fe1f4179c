// Bakes the footballers: players.yaml for the simulation, and the sheets and their layout for drawing.
#pragma once

#include <filesystem>

#include "bake/sprites/source.hpp"

namespace toepoke::bake {

// Into a folder such as sprites/. The same source gives the same files on any machine. Throws FileError.
void bake_sprites(const Source& source, const std::filesystem::path& output);

}  // namespace toepoke::bake
