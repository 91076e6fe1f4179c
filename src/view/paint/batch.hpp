// Boxes gathered for one draw call, for what is painted anew each frame.
#pragma once

#include <vector>

#include <SFML/Graphics/Vertex.hpp>

#include "view/paint/painter.hpp"

namespace sf {
class RenderTarget;
}

namespace toepoke::view {

class Batch final : public Painter {
 public:
  void fill(Box box, Paint paint) override;

  // From 0 to 1, for all that is painted from now on.
  void set_opacity(double opacity) { opacity_ = opacity; }

  // Draws what has been gathered, and starts again.
  void flush(sf::RenderTarget& target);

 private:
  std::vector<sf::Vertex> vertices_;
  double opacity_ = 1;
};

}  // namespace toepoke::view
