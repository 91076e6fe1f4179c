// Writes baked files, making their folders on the way. All throw FileError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include <SFML/Graphics/Image.hpp>

namespace toepoke::bake {

void save_image(const sf::Image& image, const std::filesystem::path& path);

// A PNG of one byte to a pixel, row by row. SFML would write four, and a file nearly twice the size.
void save_greys(std::span<const std::uint8_t> greys, int width, const std::filesystem::path& path);

// One channel, in the format that the path ends in.
void save_sound(std::span<const std::int16_t> samples, int rate, const std::filesystem::path& path);

}  // namespace toepoke::bake
