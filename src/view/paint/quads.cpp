#include "view/paint/quads.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <fmt/format.h>

#include "core/file_error.hpp"

namespace toepoke::view {

void Quads::add(Box on_screen, Box on_texture, Colour light) {
  for (const Pixel corner : {Pixel{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
    const auto of = [&](Box box) {
      return sf::Vector2f{Pixel{box.left + corner.x * box.width, box.top + corner.y * box.height}};
    };
    vertices_.emplace_back(of(on_screen), sf::Color{light.red, light.green, light.blue}, of(on_texture));
  }
}

void Quads::flush(sf::RenderTarget& target, const sf::Texture& texture, Cover cover) {
  sf::RenderStates states{&texture};
  if (cover == Cover::Solid) states.blendMode = sf::BlendNone;
  target.draw(vertices_.data(), vertices_.size(), sf::Quads, states);
  vertices_.clear();
}

void load_texture(sf::Texture& texture, const Picture& picture) {
  const Box area = picture.area();
  if (!texture.create(area.width, area.height)) {
    throw FileError{fmt::format("the graphics driver cannot make a texture of {}x{}", area.width, area.height)};
  }
  texture.update(picture.bytes());
}

}  // namespace toepoke::view
