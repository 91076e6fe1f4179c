#include "bake/sprites/pose.hpp"

#include <utility>

#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

Leg in_between(const Leg& from, const Leg& to, double fraction) {
  return {mix(from.swing, to.swing, fraction), mix(from.knee, to.knee, fraction), mix(from.spread, to.spread, fraction),
          mix(from.toe, to.toe, fraction), mix(from.stretch, to.stretch, fraction)};
}

Arm in_between(const Arm& from, const Arm& to, double fraction) {
  return {mix(from.swing, to.swing, fraction), mix(from.elbow, to.elbow, fraction),
          mix(from.spread, to.spread, fraction), mix(from.stretch, to.stretch, fraction)};
}

}  // namespace

Pose mirrored(const Pose& pose) {
  Pose twin = pose;
  std::swap(twin.right_leg, twin.left_leg);
  std::swap(twin.right_arm, twin.left_arm);
  twin.roll = -pose.roll;
  twin.twist = -pose.twist;
  twin.shift.y = -pose.shift.y;
  return twin;
}

Pose in_between(const Pose& from, const Pose& to, double fraction) {
  return {
      .pitch = mix(from.pitch, to.pitch, fraction),
      .roll = mix(from.roll, to.roll, fraction),
      .lean = mix(from.lean, to.lean, fraction),
      .twist = mix(from.twist, to.twist, fraction),
      .nod = mix(from.nod, to.nod, fraction),
      .right_leg = in_between(from.right_leg, to.right_leg, fraction),
      .left_leg = in_between(from.left_leg, to.left_leg, fraction),
      .right_arm = in_between(from.right_arm, to.right_arm, fraction),
      .left_arm = in_between(from.left_arm, to.left_arm, fraction),
      .squash = mix(from.squash, to.squash, fraction),
      .lift = mix(from.lift, to.lift, fraction),
      .shift = mix(from.shift, to.shift, fraction),
      .square_up = mix(from.square_up, to.square_up, fraction),
      .face = fraction < 0.5 ? from.face : to.face,
  };
}

}  // namespace toepoke::bake
