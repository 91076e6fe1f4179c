// The kicks that a footballer knows, each weighted for its job. The CPU and the pads both pick from these.
#pragma once

#include "skills/viewpoint.hpp"

namespace toepoke {

// A kick, and how long the ball will take to reach its target.
struct TimedKick {
  Kick kick;
  double seconds = 0;
};

TimedKick pass_to_feet(const Viewpoint& now, Vec2 from, PlayerIndex receiver);
TimedKick pass_into_space(const Viewpoint& now, Vec2 from, Vec2 target, PlayerIndex receiver);
// Off the side wall at +y or -y, to his feet. Nothing where there is no wall, or the angle is no good.
std::optional<TimedKick> pass_off_the_wall(const Viewpoint& now, Vec2 from, PlayerIndex receiver, double side);

// Into their area it is a cross, and arrives at head height.
TimedKick lob_to(const Viewpoint& now, Vec2 from, Vec2 target, PlayerIndex receiver);
TimedKick lob_to(const Viewpoint& now, Vec2 from, PlayerIndex receiver);

// Whipped in, flatter than a lob, to arrive at that height.
TimedKick cross_to(const Viewpoint& now, Vec2 from, Vec3 target, PlayerIndex receiver);

Kick deliver(const Viewpoint& now, Vec2 from, const Delivery& delivery);

// Up the wing at +y or -y.
Kick clearance_from(const Viewpoint& now, Vec2 from, double wing);
Kick clearance_to(const Viewpoint& now, Vec2 from, Vec2 to);

// `power` is from 0 to 1.
Kick shot_at(const Viewpoint& now, Vec2 target, double power);
Kick chip_at(const Viewpoint& now, Vec2 from, Vec2 target);

// The same kick aimed off, so that that much aftertouch bends it back to its target.
Kick curled(const Viewpoint& now, Vec3 from, Kick kick, double curl);

// Just inside the post on that side, which is +1 or -1 across the pitch.
Vec2 corner_of_their_goal(const Viewpoint& now, double side);

}  // namespace toepoke
