// Writes baked files, making their folders on the way. All throw FileError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>

#include <SFML/Graphics/Image.hpp>

#include "view/figure_layers.hpp"

namespace toepoke::bake {

void save_image(const sf::Image& image, const std::filesystem::path& path);

// A PNG whose grey is each pixel's byte, and whose alpha is its nearness.
void save_layers(const view::LayerSheet& sheet, const std::filesystem::path& path);

// One channel, in the format that the path ends in.
void save_sound(std::span<const std::int16_t> samples, int rate, const std::filesystem::path& path);

}  // namespace toepoke::bake
