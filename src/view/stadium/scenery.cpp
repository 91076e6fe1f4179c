#include "view/stadium/scenery.hpp"

#include "view/stadium/crowd.hpp"
#include "view/stadium/dugouts.hpp"
#include "view/stadium/final.hpp"
#include "view/stadium/lighting.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

Surroundings paint_venue(Painter& painter, const Setting& setting) {
  if (setting.venue == Venue::Street) return paint_street(painter, setting);
  const bool small = setting.venue == Venue::Ground || setting.stadium.stands == assets::Stands::Park;
  return small ? paint_small_ground(painter, setting) : paint_stadium(painter, setting);
}

void clear_of_people(Surroundings& surroundings, Box area) {
  const Pixel middle_of_a_flag{8, 12};
  std::erase_if(surroundings.fans, [&](const Perch& fan) { return grown(area, 2).contains(fan.at); });
  std::erase_if(surroundings.flags,
                [&](const Perch& flag) { return grown(area, 10).contains(flag.at + middle_of_a_flag); });
}

// The four sides of the walls' picture. Its middle is clear, and would cost megabytes to keep and a screen to blend.
std::array<Box, 4> sides_of(Box all, const StadiumLayout& layout) {
  constexpr int shadows = 8;
  const Box hole = grown(centred({}, Pixel{layout.half.x - layout.corner.x, layout.enclosure.y} * 2), -shadows);
  return {{{all.left, all.top, hole.left - all.left, all.height},
           {right_of(hole), all.top, right_of(all) - right_of(hole), all.height},
           {hole.left, all.top, hole.width, hole.top - all.top},
           {hole.left, bottom_of(hole), hole.width, bottom_of(all) - bottom_of(hole)}}};
}

}  // namespace

void Scenery::Layer::load(const Picture& picture) {
  load_texture(texture, picture);
  area = picture.area();
}

Scenery::Scenery(const Setting& setting) : layout_{setting.layout} {
  paint_ground(setting);

  Picture walls{walls_area(layout_)};
  paint_walls(walls, setting);
  if (has_dugouts(setting.pitch, setting.venue)) paint_dugout_fronts(walls, setting);
  for (const int end : {-1, 1}) {
    Turned this_end = at_end(walls, end);
    paint_goal_back(this_end, layout_);
  }
  const std::array sides = sides_of(walls.area(), layout_);
  for (std::size_t side = 0; side < sides.size(); ++side) walls_.at(side).load(walls.part(sides.at(side)));

  Picture goal_front{goal_front_area(layout_)};
  paint_goal_front(goal_front, layout_);
  goal_front_.load(goal_front);

  if (!layout_.walled) return;
  Picture near_screen{near_screen_area(layout_)};
  paint_near_screen(near_screen, setting);
  near_screen_.load(near_screen);
}

void Scenery::paint_ground(const Setting& setting) {
  Picture ground{layout_.painted};
  surroundings_ = paint_venue(ground, setting);
  paint_turf(ground, setting);
  if (setting.venue != Venue::Street) paint_photographers(ground, setting);
  if (setting.night) {
    Floodlights{layout_}.shine_on(ground);
    surroundings_.lights.paint_on(ground);
  }
  if (has_dugouts(setting.pitch, setting.venue)) {
    paint_dugout_backs(ground, setting);  // they have lights of their own
    clear_of_people(surroundings_, dugouts_area(layout_));
  }
  if (setting.is_final) clear_of_people(surroundings_, paint_final_in_the_stand(ground, setting));
  ground_.load(ground);
}

void Scenery::draw(sf::RenderTarget& target, const Layer& layer, Pixel origin, Quads::Cover cover) {
  quads_.add(moved(layer.area, origin), {0, 0, layer.area.width, layer.area.height});
  quads_.flush(target, layer.texture, cover);
}

void Scenery::draw_ground(sf::RenderTarget& target, Pixel origin) {
  draw(target, ground_, origin, Quads::Cover::Solid);
}

void Scenery::draw_walls(sf::RenderTarget& target, Pixel origin) {
  for (const Layer& side : walls_) draw(target, side, origin);
}

// Row by row, with all that is behind the frame stretched as far as the net bulges there.
void Scenery::draw_goal_fronts(sf::RenderTarget& target, Pixel origin, const Bulge& bulge) {
  const Box area = goal_front_.area;
  const int frame = frame_reach(layout_) - area.left;
  for (const int end : {-1, 1}) {
    const auto place = [&](int left, int row, int width, int height) {
      return Box{origin.x + (area.left + left) * end, origin.y + area.top + row, width * end, height};
    };
    quads_.add(place(0, 0, frame, area.height), {0, 0, frame, area.height});
    for (int row = 0; row < area.height; ++row) {
      const int stretch = end == bulge.end ? bulge.stretch_at(area.top + row) : 0;
      quads_.add(place(frame, row, area.width - frame + stretch, 1), {frame, row, area.width - frame, 1});
    }
  }
  quads_.flush(target, goal_front_.texture);
}

void Scenery::draw_near_screen(sf::RenderTarget& target, Pixel origin) {
  if (layout_.walled) draw(target, near_screen_, origin);
}

}  // namespace toepoke::view
