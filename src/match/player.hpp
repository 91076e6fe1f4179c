// A player's body, and the clip that it is playing.
#pragma once

#include <optional>

#include "match/intent.hpp"
#include "match/team.hpp"

namespace toepoke {

struct Action {
  ClipId clip = 0;
  Tick age = 0;  // 0 on the clip's first tick

  // The rest is for clips that play the ball.
  Play play;
  int touch_frame = 0;
  Tick touch_age = 0;  // from which the limb can meet the ball
  std::optional<Tick> touched_at;
  bool runs_on = false;   // through the wind-up, whatever the stick says
  double slide_left = 0;  // m
  Vec3 contact;           // from his feet to the ball's centre at the touch

  template <class Wanted>
  [[nodiscard]] bool is() const {
    return std::holds_alternative<Wanted>(play);
  }
  [[nodiscard]] bool awaits_touch() const { return !is<LeaveBall>() && !touched_at; }
  [[nodiscard]] bool winding_up() const { return awaits_touch() && age <= touch_age; }

  // The clip plays on, but can no longer touch the ball.
  void call_off() { *this = {.clip = clip, .age = age}; }
};

struct Player {
  Side side = Side::Home;
  int slot = 0;
  Role role = Role::Midfielder;
  Vec2 place;  // in the formation. This, his role and his orders change if the side loses a man
  Orders orders;
  Ratings ratings;
  Trait trait = Trait::None;
  bool still = false;  // he has no mind: a scenario's dummy, or one who has been sent off
  bool booked = false;
  bool sent_off = false;
  double handicap = 0;  // steps: that of the person who has him, or else the mean of those on his side

  Vec2 pos;
  Vec2 vel;
  Vec2 facing{1, 0};
  Vec2 aim{1, 0};  // where he faced before any wind-up turned him to the ball
  Vec2 slide;      // m/s on top of vel, while he slides into place for a touch
  double stamina = 1;
  double fatigue = 0;  // from 0 to 1. Unlike stamina, it never comes back
  bool sprinting = false;
  double stride = 0;  // through the run cycle, from 0 to 1; the right leg is forward at 0 and the left at a half
  Action action;

  [[nodiscard]] Member member() const { return {side, slot}; }
  [[nodiscard]] bool keeper() const { return role == Role::Keeper; }
  [[nodiscard]] Spot spot() const { return {role, place, orders}; }
  void take_up(const Spot& spot) {
    role = spot.role;
    place = spot.place;
    orders = spot.orders;
  }
};

}  // namespace toepoke
