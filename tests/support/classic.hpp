// Short ways to set up eleven-a-side, and to ask what the referee gave.
#pragma once

#include <fmt/format.h>

#include "support/trial.hpp"

namespace toepoke::testing {

// From a scenario's keys, less its mode and length.
template <class... Values>
Trial classic(fmt::format_string<Values...> keys, Values&&... values) {
  return Trial{"mode: classic\nseconds: 60\n" + fmt::format(keys, std::forward<Values>(values)...)};
}

// The next restart, if one is given within that time and is of that kind for that side.
inline std::optional<RestartAwarded> gives(Trial& trial, RestartKind kind, Side side, double seconds = 3) {
  const auto award = trial.run_until<RestartAwarded>(seconds);
  return award && award->kind == kind && award->side == side ? award : std::nullopt;
}

inline bool plays_on(Trial& trial, double seconds = 2) {
  return !trial.run_until([&] { return trial.phase() != Phase::Play; }, seconds);
}

// The seat waits for its set piece to be ready, and plays it.
inline std::optional<TimedTouch> take(Trial& trial, Button button, Vec2 stick, Tick held = 3) {
  trial.run(1, pad({}));
  trial.run_until([&] { return trial.match().referee.ball_is_live(); }, 5, pad({}));
  trial.press(button, stick, held);
  return trial.run_until_touch(1, pad(stick));
}

}  // namespace toepoke::testing
