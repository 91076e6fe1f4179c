// What modifiers add to the ground: a tint, the line beyond which goals count double, and the glow of a super shot.
#pragma once

#include "match/setup.hpp"
#include "match/snapshot.hpp"
#include "view/paint/font.hpp"
#include "view/scene.hpp"

namespace toepoke::view {

void draw_modifiers_on_the_ground(Painter& painter, const MatchSetup& setup, const Snapshot& now, const Scene& scene,
                                  const Font& font);

}  // namespace toepoke::view
