#include "bake/output.hpp"

#include <vector>

#include <SFML/Audio/OutputSoundFile.hpp>
#include <stb_image_write.h>

#include "core/file_error.hpp"
#include "files/png_file.hpp"

namespace toepoke::bake {

void save_image(const sf::Image& image, const std::filesystem::path& path) {
  const sf::Vector2u size = image.getSize();
  files::save_png({image.getPixelsPtr(), std::size_t{4} * size.x * size.y}, static_cast<int>(size.x), 4, path);
}

void save_layers(const view::LayerSheet& sheet, const std::filesystem::path& path) {
  std::vector<std::uint8_t> bytes;
  for (const auto [byte, nearness] : sheet.rows()) bytes.insert(bytes.end(), {byte, nearness});
  stbi_write_force_png_filter = 0;  // the filters are for gradients, and only spoil flat colour
  files::save_png(bytes, sheet.area().size().x, sizeof(view::LayerPixel), path);
}

void save_sound(std::span<const std::int16_t> samples, int rate, const std::filesystem::path& path) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(path.parent_path(), reported_by_the_write);
  sf::OutputSoundFile file;
  if (!file.openFromFile(path.string(), rate, 1)) throw FileError{path.string() + ": cannot write this sound"};
  file.write(samples.data(), samples.size());
}

}  // namespace toepoke::bake
