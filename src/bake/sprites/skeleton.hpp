// Turns a pose's angles into the places of the joints, in pixels forward, left and up from the hips.
#pragma once

#include "bake/sprites/matrix.hpp"
#include "bake/sprites/physique.hpp"
#include "bake/sprites/pose.hpp"

namespace toepoke::bake {

struct LegBones {
  Vec3 hip;
  Vec3 knee;
  Vec3 ankle;
  Mat3 foot;
};

struct ArmBones {
  Vec3 shoulder;
  Vec3 elbow;
  Vec3 hand;
  double stretch = 1;
};

struct Skeleton {
  Mat3 pelvis;
  Mat3 chest;
  Vec3 neck;
  Vec3 head;  // its middle
  LegBones right_leg;
  LegBones left_leg;
  ArmBones right_arm;
  ArmBones left_arm;
};

Skeleton skeleton_in(const Pose& pose, const Physique& physique);

}  // namespace toepoke::bake
