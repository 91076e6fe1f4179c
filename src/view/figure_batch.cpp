#include "view/figure_batch.hpp"

#include <algorithm>
#include <cstdint>

#include "core/file_error.hpp"

namespace toepoke::view {
namespace {

constexpr assets::Pixels room{64, 1024};  // wider than a diving keeper, and tall enough for two teams

sf::Vector2f vector_of(assets::Pixels pixels) { return {static_cast<float>(pixels.x), static_cast<float>(pixels.y)}; }

}  // namespace

FigureBatch::FigureBatch() : pixels_(static_cast<std::size_t>(room.x) * room.y) {
  if (!texture_.create(room.x, room.y)) throw FileError{"cannot draw the players: the game needs OpenGL 2"};
}

void FigureBatch::add(sf::RenderTarget& target, const FigurePicture& picture, const Outfit::Palette& palette,
                      sf::Vector2f feet, double opacity) {
  const assets::Pixels begin = picture.area().begin;
  const assets::Pixels size{std::min(picture.area().size().x, room.x), picture.area().size().y};
  if (rows_in_use_ + size.y > room.y) flush(target);

  const int top = rows_in_use_;
  rows_in_use_ += size.y;
  assets::Area{.end = size}.for_each(
      [&](assets::Pixels at) { pixels_[(top + at.y) * room.x + at.x] = palette[picture[begin + at]]; });

  const sf::Color tint{255, 255, 255, static_cast<std::uint8_t>(opacity * 255)};
  for (const assets::Pixels corner : {assets::Pixels{}, assets::Pixels{size.x, 0}, size, assets::Pixels{0, size.y}}) {
    corners_.emplace_back(feet + vector_of(begin + corner), tint, vector_of(corner + assets::Pixels{0, top}));
  }
}

void FigureBatch::flush(sf::RenderTarget& target) {
  if (corners_.empty()) return;
  texture_.update(&pixels_.front().r, room.x, rows_in_use_, 0, 0);
  target.draw(corners_.data(), corners_.size(), sf::Quads, &texture_);
  rows_in_use_ = 0;
  corners_.clear();
}

}  // namespace toepoke::view
