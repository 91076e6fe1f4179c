// The bytes of one baked sheet, each a `FigurePixel`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "assets/sprite_layout_file.hpp"

namespace toepoke::view {

using Greys = std::unique_ptr<std::uint8_t, void (*)(void*)>;

// Row by row. Throws FileError.
Greys load_greys(const std::filesystem::path& sheet, assets::Pixels size);

}  // namespace toepoke::view
