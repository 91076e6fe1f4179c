#include "view/paint/batch.hpp"

#include <SFML/Graphics/RenderTarget.hpp>

namespace toepoke::view {

void Batch::fill(Box box, Paint paint) {
  if (box.width <= 0 || box.height <= 0) return;
  const sf::Color colour{paint.colour.red, paint.colour.green, paint.colour.blue,
                         static_cast<std::uint8_t>(paint.alpha * opacity_)};
  const Pixel top_left{box.left, box.top};
  const Pixel top_right{right_of(box), box.top};
  const Pixel bottom_left{box.left, bottom_of(box)};
  const Pixel bottom_right{right_of(box), bottom_of(box)};
  for (const Pixel corner : {top_left, top_right, bottom_right, top_left, bottom_right, bottom_left}) {
    vertices_.emplace_back(sf::Vector2f{corner}, colour);
  }
}

void Batch::flush(sf::RenderTarget& target) {
  target.draw(vertices_.data(), vertices_.size(), sf::Triangles);
  vertices_.clear();
}

}  // namespace toepoke::view
