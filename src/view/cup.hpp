// The cup that a competition is played for: sprites/trophy.yaml.
#pragma once

#include "view/paint/stamp.hpp"

namespace toepoke::view {

// Throws FileError.
Stamp load_cup();

// In gold, with an outline.
void draw_cup(Painter& painter, const Stamp& cup, Pixel top_left);

}  // namespace toepoke::view
