// The states of the match state machine.
#pragma once

#include <optional>
#include <variant>

#include "match/events.hpp"

namespace toepoke {

struct Match;

namespace phases {

struct KickOff;
struct OpenPlay;
struct AfterGoal;
struct Restart;
struct Break;
struct Shootout;
struct FullTime;
// In the order of `Phase`.
using State = std::variant<KickOff, OpenPlay, AfterGoal, Restart, Break, Shootout, FullTime>;
using Next = std::optional<State>;

struct KickOff {
  Side side = Side::Home;

  void enter(Match& match) const;
  static Next execute(Match& match);
};

struct OpenPlay {
  static Next execute(Match& match);
  static void exit(Match& match);
};

struct AfterGoal {
  Goal goal;

  void enter(Match& match) const;
  [[nodiscard]] Next execute(const Match& match) const;
};

struct Restart {
  RestartAwarded award;

  void enter(Match& match) const;
  static Next execute(Match& match);
};

struct Break {
  static Next execute(Match& match);
};

// One kick of it.
struct Shootout {
  std::optional<ShootoutKick> result;
  Tick settled_at = 0;

  static void enter(Match& match);
  Next execute(Match& match);
};

struct FullTime {
  static void enter(Match& match);
  static Next execute(const Match& match);
};

}  // namespace phases

}  // namespace toepoke
