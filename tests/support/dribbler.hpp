// A person's player who has the ball and is already running with it.
#pragma once

#include <fmt/format.h>

#include "core/trig.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

// The eight directions of a keyboard, anticlockwise from +x.
inline Vec2 eight_way(int eighths) { return direction_at(pi / 4 * eighths); }

inline Pad running(Vec2 direction, bool sprint) { return sprint ? pad(direction, {Button::Sprint}) : pad(direction); }

// H7, after `ticks` of dribbling towards the centre spot. `others` is more lines for the scenario's players.
inline Trial dribbler(Vec2 direction, bool sprint, Tick ticks, std::uint64_t seed = 1, const std::string& others = "",
                      const Tweak& tweak = {}) {
  const Vec2 start = direction * -12;
  Trial trial{fmt::format("seconds: 60\nball: {{pos: {}}}\nplayers:\n  H7: {{pos: {}, seat: 1}}\n{}",
                          yaml(at_height(start + direction * 0.8, 0)), yaml(start), others),
              seed, tweak};
  trial.run(ticks, running(direction, sprint));
  return trial;
}

}  // namespace toepoke::testing
