// What picks a player out from the rest: who has him, which way he is heading, his kick's power and his breath.
#pragma once

#include "match/snapshot.hpp"
#include "view/paint/font.hpp"

namespace toepoke::view {

// On the grass. A person's player has a ring in his marker's colour and shape, a CPU carrier a faint one, and the
// others none. The arrow on a person's ring shows his stick, unless that is a secret.
void draw_player_ring(Painter& painter, const Snapshot& now, const SeenPlayer& player, Pixel feet);

// Below his feet: power while a kick charges, and stamina once a person's player has used some. A person's stay on
// screen when he does not.
void draw_player_bars(Painter& painter, const SeenPlayer& player, Pixel feet);

// A person's badge above his player, who stands `height` pixels tall. While he is off screen, it waits at the
// edge with an arrow that points to him.
void draw_player_tag(Painter& painter, const Font& font, const Identity& who, Pixel feet, int height);

// Where something of a player's waits while he is off screen.
Pixel kept_on_screen(Pixel place);

}  // namespace toepoke::view
