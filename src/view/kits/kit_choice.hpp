// Picks what everybody wears, and the ball, so that all stay apart in greyscale and to colour-blind eyes. Each keeps
// his own kit if he can: the hosts choose first, then the visitors, the keepers and the referee.
#pragma once

#include "match/setup.hpp"
#include "view/kits/vision.hpp"

namespace toepoke::view {

// In CIELAB units, to every Vision.
constexpr double sides_apart = 24;   // whole kits
constexpr double shirts_apart = 14;  // and their shirts alone
constexpr double others_apart = 15;  // a keeper or the referee, from anybody
constexpr double ball_apart = 12;    // from any kit, and from the ground; its size and shape do the rest

struct Strips {
  BySide<Kit> outfield;
  BySide<Kit> keepers;
  Kit referee;
  Ramp ball;
};

Strips choose_strips(const BySide<Team>& teams, Colour ground);
Strips choose_strips(const MatchSetup& setup);  // for its teams, on its ground

// The teams, with those as their first kits.
BySide<Team> dressed(BySide<Team> teams, const Strips& strips);

// Shirts and legs are compared separately, so that white over black is not taken for black over white.
double contrast(const Kit& a, const Kit& b, Vision vision);

constexpr Kit all_in(const Ramp& cloth) { return {Pattern::Plain, cloth, cloth, cloth, cloth, cloth, cloth}; }

}  // namespace toepoke::view
