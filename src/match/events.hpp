// What happened in a tick. Sound, effects, statistics and the trace all read these, and write nothing back.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "ball/ball.hpp"
#include "core/names.hpp"
#include "match/clips/sheet.hpp"
#include "match/side.hpp"

namespace toepoke {

enum class Phase : std::uint8_t { KickOff, Play, Goal, Restart, Break, Shootout, FullTime };
inline constexpr auto phase_names = names_of<Phase>({{Phase::KickOff, "kick_off"},
                                                     {Phase::Play, "play"},
                                                     {Phase::Goal, "goal"},
                                                     {Phase::Restart, "restart"},
                                                     {Phase::Break, "break"},
                                                     {Phase::Shootout, "shootout"},
                                                     {Phase::FullTime, "full_time"}});

enum class RestartKind : std::uint8_t {
  KickOff,
  ThrowIn,
  GoalKick,
  Corner,
  FreeKick,
  IndirectFreeKick,
  Penalty,
  DropBall
};
inline constexpr auto restart_names = names_of<RestartKind>({{RestartKind::KickOff, "kick_off"},
                                                             {RestartKind::ThrowIn, "throw_in"},
                                                             {RestartKind::GoalKick, "goal_kick"},
                                                             {RestartKind::Corner, "corner"},
                                                             {RestartKind::FreeKick, "free_kick"},
                                                             {RestartKind::IndirectFreeKick, "indirect_free_kick"},
                                                             {RestartKind::Penalty, "penalty"},
                                                             {RestartKind::DropBall, "drop_ball"}});

// Why the referee gave a restart, so that the screen can say.
enum class Reason : std::uint8_t {
  None,
  OutOfPlay,
  Offside,
  Trip,
  ManFirst,    // a slide that took the man before the ball
  FromBehind,  // the same, from behind
  Reckless,    // the same, at speed
  SecondTouch,
  HeldTooLong,
  StraightIn,  // from a restart that cannot score
  OwedARed,    // a man who was to be sent off at the next stoppage played the ball
};
inline constexpr auto reason_names = names_of<Reason>({{Reason::None, "none"},
                                                       {Reason::OutOfPlay, "out_of_play"},
                                                       {Reason::Offside, "offside"},
                                                       {Reason::Trip, "trip"},
                                                       {Reason::ManFirst, "man_first"},
                                                       {Reason::FromBehind, "from_behind"},
                                                       {Reason::Reckless, "reckless"},
                                                       {Reason::SecondTouch, "second_touch"},
                                                       {Reason::HeldTooLong, "held_too_long"},
                                                       {Reason::StraightIn, "straight_in"},
                                                       {Reason::OwedARed, "owed_a_red"}});

enum class CardColour : std::uint8_t { Yellow, Red };
inline constexpr auto card_colour_names =
    names_of<CardColour>({{CardColour::Yellow, "yellow"}, {CardColour::Red, "red"}});

enum class CardReason : std::uint8_t { FromBehind, Reckless, DeniedAChance, SecondYellow };
inline constexpr auto card_reason_names = names_of<CardReason>({{CardReason::FromBehind, "from_behind"},
                                                                {CardReason::Reckless, "reckless"},
                                                                {CardReason::DeniedAChance, "denied_a_chance"},
                                                                {CardReason::SecondYellow, "second_yellow"}});

// The purpose of a touch, whichever clip made it.
enum class TouchKind : std::uint8_t {
  Dribble,
  Trap,
  Pass,
  Lob,
  Throw,
  Shot,
  Clearance,
  Tackle,
  Save,
  Catch,
  Deflection
};
inline constexpr auto touch_kind_names = names_of<TouchKind>({{TouchKind::Dribble, "dribble"},
                                                              {TouchKind::Trap, "trap"},
                                                              {TouchKind::Pass, "pass"},
                                                              {TouchKind::Lob, "lob"},
                                                              {TouchKind::Throw, "throw"},
                                                              {TouchKind::Shot, "shot"},
                                                              {TouchKind::Clearance, "clearance"},
                                                              {TouchKind::Tackle, "tackle"},
                                                              {TouchKind::Save, "save"},
                                                              {TouchKind::Catch, "catch"},
                                                              {TouchKind::Deflection, "deflection"}});

constexpr bool is_pass(TouchKind kind) {
  return kind == TouchKind::Pass || kind == TouchKind::Lob || kind == TouchKind::Throw;
}

struct Touch {
  PlayerIndex player = nobody;
  TouchKind kind = TouchKind::Deflection;
  BodyPart part = BodyPart::Foot;
  ClipId clip = 0;
  int frame = 0;
  Vec3 ball;  // where it was touched
  Vec3 vel;   // how it left
  bool on_target = false;
  bool super_shot = false;
};

struct Aftertouch {
  PlayerIndex player = nobody;
};

struct Rebound {
  Obstacle from = Obstacle::Ground;
  Vec3 ball;
  double impact = 0;  // m/s
};

struct Goal {
  Side side = Side::Home;       // that gains it
  PlayerIndex scorer = nobody;  // nobody, too, if he was taken off with the ball on its way in
  bool own = false;
  std::optional<Member> by;
  int worth = 1;  // to the score
};

struct RestartAwarded {
  RestartKind kind = RestartKind::KickOff;
  Side side = Side::Home;
  Vec2 spot;
  Reason reason = Reason::None;
};

struct Foul {
  PlayerIndex player = nobody;
  PlayerIndex on = nobody;
  Reason reason = Reason::Trip;
  Vec2 pos;
  bool advantage = false;  // play goes on, and is called back if nothing comes of it
};

struct Booking {
  PlayerIndex player = nobody;
  CardColour colour = CardColour::Yellow;
  CardReason reason = CardReason::Reckless;
  Member of;  // the offender. If he has since been taken off, `player` is his substitute
};

// Both places are as they were when his team-mate played the ball.
struct Offside {
  PlayerIndex player = nobody;
  Vec2 stood;
  double line = 0;  // its x
};

struct ShootoutKick {
  PlayerIndex player = nobody;
  bool scored = false;
};

struct Substitution {
  Member off;
  Member on;
};

struct PhaseBegan {
  Phase phase = Phase::KickOff;
};

using Event = std::variant<Touch, Aftertouch, Rebound, Goal, RestartAwarded, Foul, Booking, Offside, ShootoutKick,
                           PhaseBegan, Substitution>;
using Events = FixedVector<Event, 20>;

// A tick has one at most.
inline std::optional<Touch> touch_in(const Events& events) {
  for (const Event& event : events) {
    if (const auto* touch = std::get_if<Touch>(&event)) return *touch;
  }
  return std::nullopt;
}

}  // namespace toepoke
