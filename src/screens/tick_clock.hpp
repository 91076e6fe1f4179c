// Turns frames of any length into ticks of one length, and says how far the picture is between two of them.
#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace toepoke::screens {

class TickClock {
 public:
  // After a longer stall than this the game slows down, rather than leaping ahead unseen.
  static constexpr Tick most_per_frame = 8;

  // The number of ticks that fall due in a frame this long.
  Tick advance(double seconds) {
    owed_ = std::min(owed_ + seconds * ticks_per_second, static_cast<double>(most_per_frame));
    const auto due = static_cast<Tick>(owed_);
    owed_ -= due;
    return due;
  }

  // From 0 to 1.
  [[nodiscard]] double blend() const { return owed_; }

 private:
  double owed_ = 0;  // in ticks
};

}  // namespace toepoke::screens
