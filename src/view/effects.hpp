// What play does to the place: dust and flying turf, marks on the ground, sparks, a bulging net and a shake. They come
// from snapshots alone and draw on a generator of their own, so they cannot change a match.
#pragma once

#include <deque>
#include <vector>

#include "core/random.hpp"
#include "view/scene.hpp"
#include "view/stadium/goal.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke::view {

class Effects {
 public:
  Effects(const Setting& setting, const Sheet& sheet) : setting_{setting}, sheet_{sheet} {}

  void reset();
  void watch(const Snapshot& now);

  void draw_on_ground(Painter& painter, const Scene& scene) const;
  void draw_in_the_air(Painter& painter, const Scene& scene) const;

  [[nodiscard]] Bulge bulge() const;

  // How far to move the whole picture, for a moment after the ball hits the woodwork.
  [[nodiscard]] Pixel shake() const;

 private:
  struct Speck {
    Vec2 place;  // in pixels from the centre spot
    Vec2 drift;  // in pixels a tick
    Tick age = 0;
  };

  struct Mark {
    Box box;
    Tick made = 0;
  };

  struct Blow {
    Rebound rebound;
    Tick tick = long_ago;
  };

  void follow_boots(const SeenPlayer& player);
  void throw_up_turf(Vec2 from, Vec2 direction, int clods);
  void react_to(const Rebound& rebound);
  void react_to(const Touch& touch);

  const Setting& setting_;
  const Sheet& sheet_;
  Random random_;
  Tick tick_ = 0;
  std::vector<Speck> dust_;
  std::vector<Speck> clods_;
  std::vector<Speck> sparks_;
  std::deque<Mark> skids_;  // oldest first
  std::deque<Mark> footprints_;
  Blow net_;
  Blow woodwork_;
};

}  // namespace toepoke::view
