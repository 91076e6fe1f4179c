// What somebody who has played the game ahead tells a carrier to do. The carrier still lists his options, and takes
// the one that is most like it.
#pragma once

#include <limits>
#include <string_view>

#include "core/time.hpp"
#include "core/vec.hpp"
#include "match/side.hpp"

namespace toepoke {

inline constexpr std::string_view advice_term = "played ahead";

struct Advice {
  PlayerIndex player = nobody;
  std::string_view option;  // its name. With none, he only looks up
  Vec2 target;
  double least_score = std::numeric_limits<double>::lowest();  // below which things have not gone as foreseen
  Tick from = long_ago;                                        // it is for his first decision since then
  Tick until = long_ago;                                       // and he keeps to a dribble for this long
  bool alone = false;                                          // or, for that long, would rather not pass

  [[nodiscard]] bool to_go_alone(PlayerIndex him, Tick now) const { return alone && player == him && now < until; }
};

}  // namespace toepoke
