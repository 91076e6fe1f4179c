// How the ball behaves on one kind of pitch. Every surface is the same model with other numbers.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct Surface {
  Tunable gravity{"ball.gravity", "m/s2", 5, 30, "More than Earth's makes lobs come down sooner."};
  Tunable air{"ball.air", "1/m", 0, 0.2, "Air density x cross-section / (2 x mass). Scales drag and swerve."};
  Tunable slow_drag{"ball.slow_drag", "", 0, 1, "Drag coefficient below the drag crisis."};
  Tunable fast_drag{"ball.fast_drag", "", 0, 1, "Drag coefficient above the drag crisis."};
  Tunable crisis_begins{"ball.crisis_begins", "m/s", 0, 50, "Speed at which drag starts to fall."};
  Tunable crisis_ends{"ball.crisis_ends", "m/s", 0, 50, "Speed at which drag has fallen."};
  Tunable lift{"ball.lift", "", 0, 5, "Lift coefficient for each unit of surface speed / ball speed."};
  Tunable most_lift{"ball.most_lift", "", 0, 1, "Lift coefficient beyond which more spin adds no swerve."};
  Tunable spin_decay{"ball.spin_decay", "1/s", 0, 5, "Share of its spin that a flying ball loses in a second."};
  Tunable bounce{"ball.bounce", "", 0, 0.95, "Share of vertical speed kept by a bounce."};
  Tunable bounce_grip{"ball.bounce_grip", "", 0, 1, "Share of the ball's slip that a bounce turns into roll."};
  Tunable last_bounce{"ball.last_bounce", "m/s", 0.3, 5, "A ball that would bounce slower than this settles."};
  Tunable skid{"ball.skid", "m/s2", 0.5, 30, "Slowing while the ball slips on the grass."};
  Tunable slow_roll{"ball.slow_roll", "m/s2", 0.2, 20, "Slowing of a gently rolling ball."};
  Tunable fast_roll{"ball.fast_roll", "m/s2", 0.2, 20, "Slowing of a briskly rolling ball."};
  Tunable slow_roll_below{"ball.slow_roll_below", "m/s", 0, 20, "Speed below which a roll is gentle."};
  Tunable fast_roll_above{"ball.fast_roll_above", "m/s", 0, 20, "Speed above which a roll is brisk."};
  Tunable wall_bounce{"ball.wall_bounce", "", 0, 1, "Share of its speed into a wall that comes back out."};
  Tunable wall_glance{"ball.wall_glance", "", 0, 1, "Share of its speed along a wall that a square hit keeps."};
  Tunable frame_bounce{"ball.frame_bounce", "", 0, 1, "Share of its speed into a post or bar that comes back out."};
  Tunable net_bounce{"ball.net_bounce", "", 0, 0.5, "Share of its speed into the net that comes back out."};
  Tunable net_glance{"ball.net_glance", "", 0, 1, "Share of its speed along the net that a square hit keeps."};
};

}  // namespace toepoke
