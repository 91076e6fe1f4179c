#include "view/player_sheets.hpp"

#include <cstring>
#include <filesystem>
#include <map>

#include <stb_image.h>

#include "core/file_error.hpp"
#include "files/locations.hpp"

namespace toepoke::view {
namespace {

namespace fs = std::filesystem;

// SFML would widen each pixel to four bytes, and copy them twice.
LayerSheet load_sheet(const fs::path& path, assets::Pixels size) {
  assets::Pixels found;
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes{
      stbi_load(path.string().c_str(), &found.x, &found.y, nullptr, sizeof(LayerPixel)), stbi_image_free};
  if (!bytes || found != size) {
    throw FileError{path.string() + ": missing, or not the size that layout.yaml gives; run toepoke-bake"};
  }
  LayerSheet sheet{{.end = size}};
  const std::span<std::byte> pixels = std::as_writable_bytes(sheet.rows());
  std::memcpy(pixels.data(), bytes.get(), pixels.size());
  return sheet;
}

std::shared_ptr<const LayerSheet> shared_sheet(const fs::path& path, assets::Pixels size) {
  static std::map<fs::path, std::weak_ptr<const LayerSheet>> in_use;
  std::shared_ptr<const LayerSheet> sheet = in_use[path].lock();
  if (!sheet || sheet->area().size() != size)
    in_use[path] = sheet = std::make_shared<LayerSheet>(load_sheet(path, size));
  return sheet;
}

Layer layer_at(const assets::SheetPlace& place, const LayerSheet& sheet, int rows_above = 0) {
  return {&sheet, place.from_anchor(), place.corner + place.anchor + assets::Pixels{0, rows_above}};
}

}  // namespace

PlayerSheets::PlayerSheets(const Look& look, assets::Dress dress, const assets::SpriteLayout& layout)
    : features_{look.features} {
  const fs::path sprites = files::game_root() / "sprites";
  body_ = shared_sheet(assets::body_sheet_path(sprites, dress, features_.build), layout.body_sheet_size);
  head_ = shared_sheet(assets::head_sheet_path(sprites, look.hairstyle, features_.headwear), layout.head_sheet_size);
  faces_ = shared_sheet(assets::face_sheet_path(sprites), layout.size_of_rows(gender_names.size() * layout.faces));
  glasses_ = shared_sheet(assets::glasses_sheet_path(sprites), layout.size_of_rows(glasses_names.size()));
}

FigureLayers PlayerSheets::layers_of(const assets::SpriteCell& cell, const assets::SpriteLayout& layout) const {
  const assets::SheetPlace& head = layout.heads.at(cell.head);
  const int row_height = layout.head_sheet_size.y;
  return {.body = layer_at(cell.body, *body_),
          .head_at = cell.head_at(features_.build),
          .head = layer_at(head, *head_),
          .face = layer_at(head, *faces_, layout.face_row(features_.gender, cell.face) * row_height),
          .glasses = layer_at(head, *glasses_, static_cast<int>(features_.glasses) * row_height)};
}

}  // namespace toepoke::view
