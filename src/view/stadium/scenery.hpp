// The place where the match is played. All that stands still is painted once and kept as textures, in layers that the
// crowd and the players go between. Making one needs a display.
#pragma once

#include <array>

#include <SFML/Graphics/Texture.hpp>

#include "view/paint/quads.hpp"
#include "view/stadium/goal.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke::view {

class Scenery {
 public:
  explicit Scenery(const Setting& setting);

  [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }

  // From back to front. `origin` is where the centre spot is on the target.
  void draw_ground(sf::RenderTarget& target, Pixel origin);
  void draw_walls(sf::RenderTarget& target, Pixel origin);
  void draw_goal_fronts(sf::RenderTarget& target, Pixel origin, const Bulge& bulge);
  void draw_near_screen(sf::RenderTarget& target, Pixel origin);

 private:
  struct Layer {
    void load(const Picture& picture);

    sf::Texture texture;
    Box area;
  };

  void paint_ground(const Setting& setting);
  void draw(sf::RenderTarget& target, const Layer& layer, Pixel origin, Quads::Cover cover = Quads::Cover::Blended);

  StadiumLayout layout_;
  Surroundings surroundings_;
  Layer ground_;
  std::array<Layer, 4> walls_;
  Layer goal_front_;
  Layer near_screen_;
  Quads quads_;
};

}  // namespace toepoke::view
