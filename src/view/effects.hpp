// Dust from sprints and slides, and sparks from rebounds. They come from snapshots alone and draw on a generator of
// their own, so they cannot change a match.
#pragma once

#include <vector>

#include "core/random.hpp"
#include "view/art.hpp"
#include "view/scene.hpp"

namespace toepoke {

class Effects {
 public:
  Effects(const Pitch& pitch, const Sheet& sheet, const Props& props) : pitch_{pitch}, sheet_{sheet}, props_{props} {}

  void reset();
  void watch(const Snapshot& now);

  void draw_dust(Painter& painter, const Scene& scene) const;
  void draw_sparks(Painter& painter, const Scene& scene) const;

 private:
  struct Speck {
    Vec2 place;  // in pixels from the centre spot
    Vec2 drift;  // in pixels a tick
    Tick age = 0;
  };

  void raise_dust(const SeenPlayer& player, Tick tick);

  const Pitch& pitch_;
  const Sheet& sheet_;
  const Props& props_;
  Random random_;
  std::vector<Speck> dust_;
  std::vector<Speck> sparks_;
};

}  // namespace toepoke
