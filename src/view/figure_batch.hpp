// Colours figures' pictures into one narrow texture, each under the last, and draws them all in one call.
#pragma once

#include <vector>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>

#include "view/wardrobe.hpp"

namespace toepoke::view {

class FigureBatch {
 public:
  // Needs a display. Throws FileError.
  FigureBatch();

  // It is drawn by the next flush, which comes now if the texture is full.
  void add(sf::RenderTarget& target, const FigurePicture& picture, const Outfit::Palette& palette, sf::Vector2f feet,
           double opacity);
  void flush(sf::RenderTarget& target);

 private:
  std::vector<sf::Color> pixels_;  // never cleared: nothing is drawn from beside a picture
  int rows_in_use_ = 0;
  std::vector<sf::Vertex> corners_;
  sf::Texture texture_;
};

}  // namespace toepoke::view
