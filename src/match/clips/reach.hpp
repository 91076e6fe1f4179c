// Can he get to it? A clip may start only if the ball, as predicted for its touch frame, lies within reach of its
// touch point. What the limb cannot cover, the player covers by sliding into place. The ball is never moved to him.
#pragma once

#include <optional>

#include "match/match.hpp"

namespace toepoke {

struct Reach {
  ClipId clip = 0;
  int frame = 0;
  Vec2 heading;       // that turns the touch point towards the ball
  Vec2 slide;         // m, to be covered before the touch
  Vec3 contact;       // from his feet to the ball's centre, once he has slid
  double strain = 0;  // m between the ball and where this clip would like it
};

// How far from a touch point of this clip the ball's centre may be.
double touch_range(const Match& match, const Player& player, const Clip& clip);

// What it takes to meet the ball with one frame of one clip, `ticks` from now, while he wants that velocity.
// Nothing if the ball will be at the wrong height.
std::optional<Reach> reach_with(const Match& match, const Player& player, ClipId clip, int frame, Vec2 wanted,
                                Tick ticks);

// The easiest touch that a clip of this use could make, if it started after `delay` ticks.
std::optional<Reach> easiest_reach(const Match& match, const Player& player, ClipUse use, Vec2 wanted, Tick delay = 0);

// The clip of this use whose touch is nearest that height.
ClipId clip_for_height(const Match& match, ClipUse use, double height);

// Turns and slides a player who is winding up, so that he is in place on the touch frame.
void close_in(const Match& match, Player& player, Vec2 wanted);

}  // namespace toepoke
