#include "bake/sprites/skeleton.hpp"

namespace toepoke::bake {
namespace {

constexpr double right = -1;
constexpr double left = 1;

constexpr double thigh_length = 3.2;
constexpr double shin_length = 3.4;
constexpr double upper_arm_length = 3;
constexpr double forearm_length = 2.4;
constexpr double hip_offset = 1.9;
constexpr double shoulder_offset = 4.1;
constexpr double shoulder_height = 5.4;
constexpr double neck_height = 6.4;
constexpr Vec3 neck_to_head{0.4, 0, 5.3};

constexpr double toes_out = 12;           // degrees
constexpr double steepest_planted = 45;   // a shin further from upright than this takes the foot with it
constexpr double arm_overhead = 90;       // spread beyond which the elbow bends inwards, over the head
constexpr double head_righting = 0.55;    // the share of the body's pitch that the neck undoes
constexpr double nod_exaggeration = 1.5;  // the head moves further than it tilts, or a nod would not show

constexpr Vec3 down(double length) { return {0, 0, -length}; }

LegBones leg_bones(const Leg& leg, double side, const Mat3& pelvis, const Physique& physique) {
  const Mat3 thigh = pelvis * about_x(side * leg.spread) * about_y(-leg.swing);
  const Mat3 shin = thigh * about_y(leg.knee);
  const bool planted = leg.toe == 0 && std::abs(leg.knee - leg.swing) < steepest_planted;

  LegBones bones{.hip = pelvis * Vec3{0, side * hip_offset * physique.waist, 0}};
  bones.knee = bones.hip + thigh * down(thigh_length * leg.stretch * physique.legs);
  bones.ankle = bones.knee + shin * down(shin_length * leg.stretch * physique.legs);
  bones.foot = (planted ? pelvis : shin * about_y(leg.toe)) * about_z(side * toes_out);
  return bones;
}

// Arms swing along the line of travel, however the chest is twisted.
ArmBones arm_bones(const Arm& arm, double side, const Mat3& untwisted_chest, const Mat3& chest,
                   const Physique& physique) {
  const Mat3 upper = untwisted_chest * about_y(-arm.swing) * about_x(side * arm.spread);
  const Mat3 fore = upper * (arm.spread > arm_overhead ? about_x(side * arm.elbow) : about_y(-arm.elbow));

  const Vec3 shoulder{0, side * shoulder_offset * physique.shoulders, shoulder_height * physique.trunk};
  ArmBones bones{.shoulder = chest * shoulder, .stretch = arm.stretch};
  bones.elbow = bones.shoulder + upper * down(upper_arm_length * arm.stretch * physique.arms);
  bones.hand = bones.elbow + fore * down(forearm_length * arm.stretch * physique.arms);
  return bones;
}

}  // namespace

Skeleton skeleton_in(const Pose& pose, const Physique& physique) {
  const Mat3 pelvis = about_x(pose.roll) * about_y(pose.pitch);
  const Mat3 leaning = pelvis * about_y(pose.lean);
  const Mat3 chest = leaning * about_z(pose.twist);
  const Vec3 neck = chest * Vec3{0, 0, neck_height * physique.trunk};
  return {
      .pelvis = pelvis,
      .chest = chest,
      .neck = neck,
      .head = neck + pelvis * about_y(pose.nod * nod_exaggeration - pose.pitch * head_righting) * neck_to_head,
      .right_leg = leg_bones(pose.right_leg, right, pelvis, physique),
      .left_leg = leg_bones(pose.left_leg, left, pelvis, physique),
      .right_arm = arm_bones(pose.right_arm, right, leaning, chest, physique),
      .left_arm = arm_bones(pose.left_arm, left, leaning, chest, physique),
  };
}

}  // namespace toepoke::bake
