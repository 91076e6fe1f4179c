#include "bake/output.hpp"

#include <fstream>

#include <SFML/Audio/OutputSoundFile.hpp>
#include <stb_image_write.h>

#include "content/file_error.hpp"

namespace toepoke::bake {
namespace {

void make_folder_for(const std::filesystem::path& path) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(path.parent_path(), reported_by_the_write);
}

}  // namespace

void save_text(std::string_view text, const std::filesystem::path& path) {
  make_folder_for(path);
  std::ofstream file{path, std::ios::binary};
  file << text << std::flush;
  if (!file) throw FileError{path.string() + ": cannot write this file"};
}

void save_image(const sf::Image& image, const std::filesystem::path& path) {
  make_folder_for(path);
  if (!image.saveToFile(path.string())) throw FileError{path.string() + ": cannot write this image"};
}

void save_greys(std::span<const std::uint8_t> greys, int width, const std::filesystem::path& path) {
  make_folder_for(path);
  stbi_write_force_png_filter = 0;  // the filters are for gradients, and only spoil flat colour
  const int height = static_cast<int>(greys.size()) / width;
  if (stbi_write_png(path.string().c_str(), width, height, 1, greys.data(), width) == 0) {
    throw FileError{path.string() + ": cannot write this image"};
  }
}

void save_sound(std::span<const std::int16_t> samples, int rate, const std::filesystem::path& path) {
  make_folder_for(path);
  sf::OutputSoundFile file;
  if (!file.openFromFile(path.string(), rate, 1)) throw FileError{path.string() + ": cannot write this sound"};
  file.write(samples.data(), samples.size());
}

}  // namespace toepoke::bake
