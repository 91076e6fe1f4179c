// Parts of one texture, gathered for one draw call.
#pragma once

#include <vector>

#include <SFML/Graphics/Vertex.hpp>

#include "view/paint/colours.hpp"
#include "view/paint/picture.hpp"

namespace sf {
class RenderTarget;
class Texture;
}  // namespace sf

namespace toepoke::view {

class Quads {
 public:
  enum class Cover : std::uint8_t { Blended, Solid };

  // A negative width on screen mirrors it.
  void add(Box on_screen, Box on_texture, Colour light = colours::white);

  // Draws what has been gathered, and starts again.
  void flush(sf::RenderTarget& target, const sf::Texture& texture, Cover cover = Cover::Blended);

 private:
  std::vector<sf::Vertex> vertices_;
};

// Throws FileError if the driver refuses.
void load_texture(sf::Texture& texture, const Picture& picture);

}  // namespace toepoke::view
