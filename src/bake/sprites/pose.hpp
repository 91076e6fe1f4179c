// One attitude of the figure, as joint angles. Angles are in degrees and lengths in pixels: forward, left and up.
#pragma once

#include "core/vec.hpp"

namespace toepoke::bake {

struct Leg {
  double swing = 0;   // of the thigh, forward from hanging down
  double knee = 0;    // the bend
  double spread = 0;  // away from the other leg
  double toe = 0;     // pointed down; exactly 0 keeps the foot flat on the grass if it can be
  double stretch = 1;

  friend bool operator==(const Leg&, const Leg&) = default;
};

struct Arm {
  double swing = 0;
  double elbow = 0;
  double spread = 0;
  double stretch = 1;  // without some, a raised arm vanishes behind the head

  friend bool operator==(const Arm&, const Arm&) = default;
};

struct Pose {
  double pitch = 0;  // the whole body, forward
  double roll = 0;   // the whole body, to its right
  double lean = 0;   // the chest, forward from the hips
  double twist = 0;  // the chest, to its left
  double nod = 0;

  Leg right_leg;
  Leg left_leg;
  Arm right_arm;
  Arm left_arm;

  double squash = 1;  // height along the body; he widens to keep his volume
  double lift = 0;    // of his lowest point above the grass
  Vec2 shift;         // of his hips from the place where the game has him

  double square_up = 0;  // how far side views turn him to the viewer, or spread limbs would hide one another
  int face = 0;          // a place in Source::faces
  bool smear = false;    // a white arc where the kicking boot has just been

  friend bool operator==(const Pose&, const Pose&) = default;
};

// The same pose on the other foot.
Pose mirrored(const Pose& pose);

// Part of the way from one pose to another, with the face of the nearer.
Pose in_between(const Pose& from, const Pose& to, double fraction);

}  // namespace toepoke::bake
