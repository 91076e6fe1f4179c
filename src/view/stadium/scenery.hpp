// All that stands still, painted once and kept as textures. Making one needs a display.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "match/side.hpp"
#include "match/team.hpp"
#include "view/art.hpp"
#include "view/paint/picture.hpp"
#include "view/stadium/layout.hpp"

namespace sf {
class RenderTarget;
}

namespace toepoke {

class Scenery {
 public:
  Scenery(const Pitch& pitch, const Art& art, const BySide<Team>& teams);

  // From back to front. `origin` is where the centre spot is on the target.
  void draw_ground(sf::RenderTarget& target, Pixel origin) const;
  void draw_goal_fronts(sf::RenderTarget& target, Pixel origin) const;
  void draw_near_glass(sf::RenderTarget& target, Pixel origin) const;

 private:
  struct Layer {
    void load(const Picture& picture);

    sf::Texture texture;
    Pixel top_left;
  };

  Layer ground_;
  Layer goal_front_;
  Layer near_glass_;
};

}  // namespace toepoke
