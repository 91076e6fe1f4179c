// How each side's supporters feel about what they are watching.
#pragma once

#include "ball/pitch.hpp"
#include "match/snapshot.hpp"

namespace toepoke::view {

struct Feeling {
  enum class Kind : std::uint8_t { Hope, Agony, Joy, Misery };

  Kind kind = Kind::Hope;
  double strength = 0;  // the share of them who show it
};

class Atmosphere {
 public:
  explicit Atmosphere(const Pitch& pitch) : pitch_{pitch} {}

  void reset() { moment_began_ = long_ago; }
  void watch(const Snapshot& now);

  [[nodiscard]] BySide<Feeling> feelings(const Snapshot& now) const;

 private:
  const Pitch& pitch_;
  BySide<Feeling> moment_;  // a near miss or a shoot-out kick, which fades
  Tick moment_began_ = long_ago;
};

}  // namespace toepoke::view
