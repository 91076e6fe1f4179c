// The parts that the `Hud` draws over the play.
#pragma once

#include "ball/pitch.hpp"
#include "match/referee/shootout_score.hpp"
#include "match/setup.hpp"
#include "match/snapshot.hpp"
#include "match/team.hpp"
#include "view/art.hpp"
#include "view/hud/decisions.hpp"
#include "view/match_view.hpp"
#include "view/paint/font.hpp"
#include "view/paint/painter.hpp"
#include "view/scene.hpp"

namespace toepoke::view {

Box scoreboard_area();
void draw_scoreboard(Painter& painter, const Art& art, const MatchSetup& setup, const BySide<Team>& teams,
                     const Snapshot& now);

// Under the scoreboard: each side's charge for a super shot, and the modifiers' flags, with their names at a kick-off.
void draw_modifiers_board(Painter& painter, const Font& font, const MatchSetup& setup, const Snapshot& now, bool calm);

// Every kick of a shoot-out, under the scoreboard: a tick for a goal, a cross for a miss, and a blank for one to come.
Box shootout_board_area();
void draw_shootout_board(Painter& painter, const Art& art, const BySide<Team>& teams, const ShootoutScore& score);

// The whole pitch in small. It hangs at the top right, where it covers only the crowd when play is on the far side.
Box radar_area(const Pitch& pitch);
// `origin` is where the centre spot is on screen; the part of the pitch that is in view is lit.
void draw_radar(Painter& painter, const Pitch& pitch, const BySide<Team>& teams, const Snapshot& now, Pixel origin);

// Which footballer each person has. They stand in a row along the bottom of `room`: the hosts' from the left, the
// visitors' from the right.
struct Nameplate {
  PlayerIndex player = nobody;
  Box area;
};
PerPlayer<Nameplate> nameplates_of(const Snapshot& now, Pixel room);
void draw_nameplate(Painter& painter, const Font& font, const Identity& who, const Footballer& footballer,
                    const Ramp& shirt, Box area);

// What is announced across the screen: goals, the breaks, the result, and which way to attack at a kick-off. Each is a
// function of the phase and its age, so it needs no memory and survives a pause or a jump in time. `seconds` is the age
// of the snapshot's phase, with the part of a tick that is being blended.
void draw_banners(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now, double seconds,
                  const ViewOptions& options);

bool winners_banner_is_up(const Snapshot& now);  // it has the score, and the top of the screen to itself

// For those who have scored or won, until the camera turns to the other side.
void draw_confetti(Painter& painter, const BySide<Team>& teams, const Snapshot& now, double seconds, Lens lens);

// The snapshot's line, if it has one, above the footer. Gives the top of what it drew, or else of the footer.
int draw_commentary(Painter& painter, const Font& font, const Snapshot& now, const ViewOptions& options);
// The same for any line, on a plate that stands on `bottom`.
int draw_commentary(Painter& painter, const Font& font, std::string_view line, int bottom, bool large);

// The count at the end of the last half, which grows and reddens the edges of the screen.
void draw_last_seconds(Painter& painter, const Font& font, const MatchSetup& setup, const Snapshot& now,
                       const ViewOptions& options);

// Corners that close on the scorer, just before his close-up.
void draw_viewfinder(Painter& painter, const Snapshot& now, const Scene& scene, double blend);

// Plates at the top of the screen that give the referee's decisions. They are small, since play does not wait for them.
// `place` counts down the screen from 0.
Box notice_area(const Font& font, const Notice& notice, int place);
void draw_notice(Painter& painter, const Art& art, const Team& team, const Notice& notice, int place, Tick now);

// What a person needs to know at a set piece: how long he has left, and at a penalty how to dive.
void draw_set_piece_prompts(Painter& painter, const Font& font, const Snapshot& now, const Scene& scene);

}  // namespace toepoke::view
