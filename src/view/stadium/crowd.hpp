// The fans and their flags. A few dozen are painted once in every pose, and each seat shows one of those pictures, so
// thousands can move in one draw call.
#pragma once

#include <SFML/Graphics/Texture.hpp>

#include "view/paint/quads.hpp"
#include "view/stadium/atmosphere.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke::view {

class Crowd {
 public:
  Crowd(const Setting& setting, const Surroundings& surroundings);

  // `origin` is where the centre spot is on the target.
  void draw(sf::RenderTarget& target, Pixel origin, const BySide<Feeling>& feelings, double seconds);

  // Cameras go off among those who are overjoyed, and now and then all through a final.
  void draw_flashes(Painter& painter, Pixel origin, const BySide<Feeling>& feelings, Tick tick) const;

 private:
  struct Member {
    Pixel at;
    Side follows = Side::Home;
    Colour light;
    int picture = 0;     // his column on the texture
    double reserve = 0;  // from 0 to 1: how strong a feeling must be before he shows it
    int habit = 0;       // picks among the ways of showing it
  };

  bool is_final_;
  std::vector<Member> fans_;
  std::vector<Member> flags_;
  sf::Texture pictures_;
  Quads quads_;
};

// They crouch on the grass beside each goal.
void paint_photographers(Painter& painter, const Setting& setting);

}  // namespace toepoke::view
