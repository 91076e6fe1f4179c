// The place where the match is played. All that stands still is painted once and kept as textures, in layers that the
// crowd and the players go between. Making one needs a display.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "view/paint/quads.hpp"
#include "view/stadium/goal.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke {

class Scenery {
 public:
  explicit Scenery(const Setting& setting);

  [[nodiscard]] const Surroundings& surroundings() const { return surroundings_; }

  // From back to front, in one draw call each. `origin` is where the centre spot is on the target.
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

  void add(const Layer& layer, Box part, Pixel origin);

  StadiumLayout layout_;
  Surroundings surroundings_;
  Layer ground_;
  Layer walls_;
  Layer goal_front_;
  Layer near_screen_;
  Quads quads_;
};

}  // namespace toepoke
