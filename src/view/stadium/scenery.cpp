#include "view/stadium/scenery.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Sprite.hpp>
#include <fmt/core.h>

#include "content/file_error.hpp"
#include "view/stadium/goal.hpp"
#include "view/stadium/grass.hpp"
#include "view/stadium/stands.hpp"
#include "view/stadium/walls.hpp"

namespace toepoke {
namespace {

sf::Sprite sprite_at(const sf::Texture& texture, Pixel top_left) {
  sf::Sprite sprite{texture};
  sprite.setPosition(sf::Vector2f{top_left});
  return sprite;
}

}  // namespace

void Scenery::Layer::load(const Picture& picture) {
  const Box area = picture.area();
  if (!texture.create(area.width, area.height)) {
    throw FileError{fmt::format("the graphics driver cannot make a texture of {}x{}", area.width, area.height)};
  }
  texture.update(picture.bytes());
  top_left = {area.left, area.top};
}

Scenery::Scenery(const Pitch& pitch, const Art& art, const BySide<Team>& teams) {
  const StadiumLayout layout{pitch};

  Picture ground{layout.bounds};
  paint_stands(ground, layout, art, teams);
  paint_grass(ground, pitch, layout);
  paint_walls(ground, layout, art);
  paint_photographers(ground, layout, art);
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(ground, end);
    paint_goal_back(this_end, layout);
  }
  ground_.load(ground);

  Picture goal_front{goal_front_area(layout)};
  paint_goal_front(goal_front, layout);
  goal_front_.load(goal_front);

  Picture near_glass{near_glass_area(layout)};
  paint_near_glass(near_glass, layout);
  near_glass_.load(near_glass);
}

void Scenery::draw_ground(sf::RenderTarget& target, Pixel origin) const {
  target.draw(sprite_at(ground_.texture, origin + ground_.top_left), sf::BlendNone);
}

void Scenery::draw_goal_fronts(sf::RenderTarget& target, Pixel origin) const {
  for (const int end : {-1, 1}) {
    sf::Sprite goal =
        sprite_at(goal_front_.texture, origin + Pixel{goal_front_.top_left.x * end, goal_front_.top_left.y});
    goal.setScale(static_cast<float>(end), 1);
    target.draw(goal);
  }
}

void Scenery::draw_near_glass(sf::RenderTarget& target, Pixel origin) const {
  target.draw(sprite_at(near_glass_.texture, origin + near_glass_.top_left));
}

}  // namespace toepoke
