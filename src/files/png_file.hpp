#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

namespace toepoke::files {

// Row by row, with `channels` bytes to a pixel. SFML's own way of saving does not notice a full disk. Throws FileError.
void save_png(std::span<const std::uint8_t> pixels, int width, int channels, const std::filesystem::path& path);

}  // namespace toepoke::files
