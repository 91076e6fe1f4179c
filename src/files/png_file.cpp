#include "files/png_file.hpp"

#include <new>
#include <string>

#include <stb_image_write.h>

#include "platform/user_files.hpp"

namespace toepoke::files {

void save_png(std::span<const std::uint8_t> pixels, int width, int channels, const std::filesystem::path& path) {
  const auto append = [](void* bytes, void* more, int count) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(more), count);
  };
  const int row = width * channels;
  const int height = static_cast<int>(pixels.size()) / row;
  std::string bytes;
  if (stbi_write_png_to_func(append, &bytes, width, height, channels, pixels.data(), row) == 0) throw std::bad_alloc{};
  platform::save_file(path, bytes);
}

}  // namespace toepoke::files
