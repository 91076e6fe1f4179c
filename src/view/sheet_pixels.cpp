#include "view/sheet_pixels.hpp"

#include <stb_image.h>

#include "core/file_error.hpp"

namespace toepoke::view {

// SFML would widen each byte to four, and copy them twice.
Greys load_greys(const std::filesystem::path& sheet, assets::Pixels size) {
  assets::Pixels found;
  Greys greys{stbi_load(sheet.string().c_str(), &found.x, &found.y, nullptr, 1), stbi_image_free};
  if (!greys || found != size) {
    throw FileError{sheet.string() + ": missing, or not the size that layout.yaml gives; run toepoke-bake"};
  }
  return greys;
}

}  // namespace toepoke::view
