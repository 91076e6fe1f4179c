// What picks a player out from the rest: who has him, which way he is heading, his kick's power and his breath.
#pragma once

#include <span>

#include "match/snapshot.hpp"
#include "match/team.hpp"
#include "view/paint/font.hpp"

namespace toepoke::view {

// On the grass. A person's player has a ring in his marker's colour and shape, a CPU carrier a white one, and the
// others none. The arrow on a person's ring shows his stick, unless that is a secret.
void draw_player_ring(Painter& painter, const Snapshot& now, const SeenPlayer& player, Pixel feet);

// On the grass, in the colour of the person who has the ball: brackets round the team-mate whom a pass would find, and
// arrows ahead of one who is making a run.
void draw_pass_marks(Painter& painter, const Snapshot& now, const SeenPlayer& player, Pixel feet, double seconds);

// A CPU carrier's number, name and trait, above a pointer in the colour of his shirt. The top of his head is at (0, 0).
void draw_carrier_tag(Painter& painter, const Font& font, const Footballer& footballer, const Ramp& shirt);

// Below his feet: power while a kick charges, and stamina once a person's player has used some. A person's stay on
// screen when he does not.
void draw_player_bars(Painter& painter, const SeenPlayer& player, Pixel feet);

// A person's badge, which hangs above his player. While he is off screen, it waits at the edge with an arrow that
// points to him.
struct Tag {
  int seat = 0;
  Pixel feet;
  int height = 0;  // of the player
  int lift = 0;
  int scale = 1;

  [[nodiscard]] Box area() const;  // above him
};
// Lifts each tag clear of those below it, so that in a scramble they stack as their players do.
void stack_tags(std::span<Tag> tags);
void draw_player_tag(Painter& painter, const Font& font, const Identity& who, const Tag& tag);

// Where something of a player's waits while he is off screen.
Pixel kept_on_screen(Pixel place);

}  // namespace toepoke::view
