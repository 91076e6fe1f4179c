// The ball, and what tells the eye how it is moving: its roll, its shadow, a trail, and a mark where it will land.
#pragma once

#include <optional>
#include <vector>

#include "match/setup.hpp"
#include "view/art.hpp"
#include "view/scene.hpp"

namespace toepoke::view {

// Where a high ball will come down, judged from how it has changed in one tick. Nothing for a low one.
std::optional<Vec2> landing_place(const Ball& before, const Ball& now);

class BallView {
 public:
  BallView(const MatchSetup& setup, const Props& props, const Ramp& leather);

  void reset();
  void watch(const Snapshot& before, const Snapshot& now);

  void draw_on_grass(Painter& painter, const Scene& scene) const;
  void draw(Painter& painter, const Scene& scene) const;
  void draw_bare(Painter& painter, const Scene& scene) const;  // with no trail or halo

 private:
  enum class Trail : std::uint8_t { None, Streak, Fire, Lightning };

  void draw_trail(Painter& painter, const Scene& scene) const;
  void draw_panels(Painter& painter, Pixel centre) const;

  const Pitch& pitch_;
  StadiumLayout layout_;
  const Props& props_;
  Ramp leather_;
  std::vector<Ramp> panels_;  // these two from modifiers
  std::optional<Ramp> ribbon_;
  int size_ = 0;     // pixels across
  double roll_ = 0;  // how far through its frames, from 0 to 1
  Trail trail_ = Trail::None;
  std::vector<Vec2> wake_;  // where it was drawn on past ticks, oldest first, in pixels from the centre spot
  std::optional<Vec2> landing_;
};

}  // namespace toepoke::view
