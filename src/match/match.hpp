// The state of a match: one plain value, and the questions that everyone asks of it.
#pragma once

#include "ball/path.hpp"
#include "core/random.hpp"
#include "match/outlook/outlook.hpp"
#include "match/player.hpp"
#include "match/referee/referee.hpp"
#include "match/setup.hpp"

namespace toepoke {

struct PastTouch {
  PlayerIndex player = nobody;
  TouchKind kind = TouchKind::Deflection;
  Tick tick = long_ago;
  Vec3 vel;
  PlayerIndex receiver = nobody;  // for whom it was meant
  Vec2 target;                    // where it was meant to go
  Member by;
  double curl = 0;
};

// A dribble in progress. The ball is still free: this is only what the carrier means to do about it.
struct Carry {
  PlayerIndex player = nobody;
  Vec2 vel;  // that his last touch was weighted for
  Tick next_touch = 0;
};

struct Match {
  const MatchSetup* setup = nullptr;
  Tick tick = 0;
  Random random;

  PerPlayer<Player> players;
  BallPath ball;
  PlayerIndex held_by = nobody;
  Carry carry;
  PastTouch last_touch;      // of any kind
  PastTouch last_play;       // leaving out saves and deflections
  int first_time_kicks = 0;  // in a row
  // Whose goal it is if the ball goes in: the last to touch it, but for a defender who only failed to keep it out.
  std::optional<Member> scorer_if_in;
  Vec2 scored_from;       // and where he touched it
  BySide<double> charge;  // of a super shot, from 0 to 1

  Outlook outlook;
  Referee referee;
  Events events;  // of the last tick

  [[nodiscard]] const Pitch& pitch() const { return setup->mode.pitch; }
  [[nodiscard]] const Surface& surface() const { return setup->surface; }
  [[nodiscard]] const PlayerTuning& tuning(const Player& player) const { return setup->player_tuning[player.side]; }
  [[nodiscard]] const Clip& clip(const Player& player) const { return setup->sheet.clips[player.action.clip]; }

  [[nodiscard]] Vec3 ball_centre(Tick ahead = 0) const { return ball.in(ahead).pos + Vec3{0, 0, pitch().ball_radius}; }

  // +1 when the side attacks the right-hand goal, -1 for the left.
  [[nodiscard]] double attacks(Side side) const {
    return side == Side::Home ? referee.home_attacks : -referee.home_attacks;
  }
  [[nodiscard]] Vec2 goal_attacked_by(Side side) const { return pitch().goal(attacks(side)); }
  [[nodiscard]] Vec2 goal_defended_by(Side side) const { return pitch().goal(-attacks(side)); }

  [[nodiscard]] bool plays_for(PlayerIndex index, Side side) const {
    return index != nobody && players[index].side == side;
  }
  [[nodiscard]] bool may_handle(const Player& player, Vec2 where) const {
    return player.keeper() && pitch().in_area(where, -attacks(player.side)) && referee.passed_back_by != player.side;
  }

  // Who may play a ball that nobody else can: the taker of a restart, or a keeper who holds it.
  [[nodiscard]] PlayerIndex taker() const { return held_by != nobody ? held_by : referee.taker(); }
  // For how long it has been his.
  [[nodiscard]] Tick dead_ball_age() const {
    return tick - (referee.set_piece ? referee.phase_began : std::max(last_touch.tick, 0));
  }

  // Or nobody, if there is none.
  [[nodiscard]] PlayerIndex find(Member member) const;
  [[nodiscard]] PlayerIndex keeper_of(Side side) const;
  [[nodiscard]] PlayerIndex nearest(Side side, Vec2 point) const;

  // How far the point is from the nearest of that side; the length of the pitch if it has nobody.
  [[nodiscard]] double room_from(Side side, Vec2 point) const;

  // Puts one of a team's line-up on the pitch, standing and facing the goal that he attacks.
  Player& add_player(Side side, int slot);
};

}  // namespace toepoke
