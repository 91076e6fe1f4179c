#include "core/scalar.hpp"
#include "story/close_ups.hpp"
#include "view/hud/parts.hpp"
#include "view/projection.hpp"

namespace toepoke::view {

void draw_viewfinder(Painter& painter, const Snapshot& now, const Scene& scene, double blend) {
  constexpr Tick closes_in = 16;
  const bool has_a_scorer = now.phase == Phase::Goal && now.last_goal && now.last_goal->scorer != nobody;
  const double closed =
      smooth_ramp(now.phase_age + blend, story::scorer_seen_from - closes_in, story::scorer_seen_from);
  if (!has_a_scorer || closed == 0 || now.phase_age >= story::scorer_seen_from) return;

  const Vec2 half_the_screen{screen_width / 2.0, screen_height / 2.0};
  const Pixel middle =
      whole(mix(half_the_screen, exact(scene.feet[now.last_goal->scorer] - Pixel{0, waist_height}), closed));
  const Pixel reach = whole(half_the_screen * mix(1, 0.25, closed));
  outlined(painter, colours::ink, [&](Painter& on) {
    in_four_quarters(on, middle, [&](Painter& corner) {
      corner.fill({reach.x - 18, reach.y - 2, 18, 2}, colours::white);
      corner.fill({reach.x - 2, reach.y - 12, 2, 10}, colours::white);
    });
  });
}

}  // namespace toepoke::view
