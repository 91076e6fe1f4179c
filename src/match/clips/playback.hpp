// Playing a clip: starting one on the right foot, which frame shows, and what it stops a player from doing.
#pragma once

#include "match/match.hpp"

namespace toepoke {

// Whether the clip uses the leg that is about to swing, so that it carries on from his stride.
bool suits_stride(const Clip& clip, const Player& player);

// Starts the first clip of that use that suits his stride.
void play_clip(const Match& match, Player& player, ClipUse use);
void play_clip(const Match& match, Player& player, ClipId clip);

int frame_of(const Match& match, const Player& player);

constexpr bool loops(ClipUse use) {
  using enum ClipUse;
  return use == Stand || use == Guard || use == Hold || use == HoldUp || use == Celebrate || use == Dejected;
}

// Clips that only show how he is moving. Anything may interrupt them.
constexpr bool is_gait(ClipUse use) {
  using enum ClipUse;
  if (use == Run) return true;  // as it mostly is
  return loops(use) || use == SetOff || use == Stop || use == Turn;
}

// He has left his feet, and goes where he was going.
constexpr bool is_committed(ClipUse use) {
  using enum ClipUse;
  return use == Slide || use == Dive || use == DivingHeader || use == Fall || use == GetUp;
}

// Clips that another touch may cut short: those that take the ball with him, and a poke that has won it.
inline bool is_light(const Action& action) {
  return action.is<Control>() || action.is<Dodge>() || (action.is<Poke>() && action.touched_at);
}

// Ticks until he could start on another touch.
inline Tick busy_for(const Match& match, const Player& player) {
  const Clip& clip = match.clip(player);
  const Action& action = player.action;
  if (is_gait(clip.use) || is_light(action)) return 0;
  if (action.winding_up() && !is_committed(clip.use)) return 0;  // he is about to have the ball
  return std::max(clip.duration() - action.age, 1);
}

// A point of his body in pitch axes.
inline Vec3 body_point(const Player& player, Vec3 local) {
  return at_height(player.pos + turned_by(local.xy(), player.facing), local.z);
}

}  // namespace toepoke
