#include "view/modifiers.hpp"

#include "core/trig.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int tint_strength = 72;

void draw_long_goal_line(Painter& painter, const Font& font, const Pitch& pitch, double range, const Scene& scene) {
  constexpr double dash_every = 1;  // m
  const int dashes = whole(pi * range / dash_every);
  for (const double end : {-1.0, 1.0}) {
    for (int dash = 0; dash <= dashes; ++dash) {
      const Vec2 place = pitch.goal(end) - direction_at(pi * dash / dashes - pi / 2) * (range * end);
      if (pitch.kept_inside(place, 0) != place) continue;
      painter.fill(centred(scene.place(at_height(place, 0)), {4, 3}), colours::gold.mid);
    }
    const Pixel sign = scene.place({end * (pitch.length / 2 - range - 2), 0, 0});
    font.draw(painter, "x2", sign - Pixel{0, Font::height},
              {.colour = colours::gold.mid, .align = Align::Centre, .scale = 2});
  }
}

// Rings that spread from the feet of whoever could hit it now.
void draw_glow(Painter& painter, Pixel feet, Tick now) {
  constexpr int rings = 2;
  constexpr Tick spreads_in = 24;
  for (int ring = 0; ring < rings; ++ring) {
    const int age = (now + ring * spreads_in / rings) % spreads_in;
    const Paint paint{ring == 0 ? colours::teal.light : colours::white, Paint::opaque - 8 * age};
    draw_ring(painter, centred(feet, Pixel{24, 14} + Pixel{2 * (age * 2 / 3), 2 * (age / 3)}), {3, 2}, paint);
  }
}

}  // namespace

void draw_modifiers_on_the_ground(Painter& painter, const MatchSetup& setup, const Snapshot& now, const Scene& scene,
                                  const Font& font) {
  for (const ModifierShow& modifier : setup.modifiers) {
    if (modifier.tint) painter.fill({0, 0, screen_width, screen_height}, {*modifier.tint, tint_strength});
  }
  if (setup.twists.long_goal > 0) draw_long_goal_line(painter, font, setup.mode.pitch, setup.twists.long_goal, scene);
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    const SeenPlayer& player = now.players[index];
    if (player.carrier && now.charge[player.side] == 1) draw_glow(painter, scene.feet[index], now.tick);
  }
}

}  // namespace toepoke::view
