#include "bake/sprites/body.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr Ellipsoid seat{{0, 0, 0.3}, stretched({3.3, 3.9, 1.8})};
constexpr std::array<Ellipsoid, 3> trunk{{
    {{0, 0, 2.6}, stretched({3.4, 3.9, 1.3})},
    {{0, 0, 3.8}, stretched({3.7, 4, 2})},
    {{0, 0, 5}, stretched({3.5, 3.9, 2})},
}};
constexpr Ellipsoid boot{{0.9, 0, -0.4}, stretched({2.5, 1.6, 1.35})};  // from the ankle

// Part of a limb, as a chain of spheres along its bone.
struct Tube {
  double radius = 0;
  double from = 0;  // 0 is the top of the bone and 1 the bottom
  double to = 1;
};
constexpr int spheres_in_a_chain = 5;
constexpr Tube shorts_leg{1.85, 0, 0.35};
constexpr Tube bare_thigh{1.2, 0.5, 1};
constexpr Tube sock{1.25, 0.35, 0.9};
constexpr Tube shirt_sleeve{1.5, 0, 0.85};
constexpr Tube upper_arm{1.1, 0.5, 1};
constexpr Tube forearm{1.1, 0, 1};
constexpr double hand_radius = 1.5;
constexpr double glove_radius = 2.2;

constexpr Vec3 ankle_to_toe{3.2, 0, -0.4};
constexpr Vec3 knee_to_kneecap{1, 0, 1};
constexpr Vec3 hips_to_breastbone{3.7, 0, 3.8};
constexpr Vec3 head_to_brow{5, 0, 2.2};

constexpr double knees_bend = 0.8;  // forward, for each pixel that the hips sink

Tube thickened(Tube tube, const Physique& physique) { return {tube.radius * physique.limbs, tube.from, tube.to}; }

Ellipsoid sphere(Vec3 centre, double radius) { return {centre, stretched({radius, radius, radius})}; }

void add_chain(std::vector<Blob>& blobs, Vec3 top, Vec3 bottom, Tube tube, view::Material material, Part part) {
  for (int link = 0; link < spheres_in_a_chain; ++link) {
    const double along = mix(tube.from, tube.to, link / (spheres_in_a_chain - 1.0));
    blobs.push_back({sphere(mix(top, bottom, along), tube.radius), material, part});
  }
}

void add_leg(std::vector<Blob>& blobs, const LegBones& leg, Part part, const Physique& physique) {
  add_chain(blobs, leg.hip, leg.knee, thickened(shorts_leg, physique), view::Material::Shorts, part);
  add_chain(blobs, leg.hip, leg.knee, thickened(bare_thigh, physique), view::Material::Skin, part);
  add_chain(blobs, leg.knee, leg.ankle, thickened(sock, physique), view::Material::Socks, part);
  blobs.push_back({Transform{leg.foot, leg.ankle}(boot), view::Material::Boots, part});
}

void add_arm(std::vector<Blob>& blobs, const ArmBones& arm, Part part, assets::Dress dress, const Physique& physique) {
  const bool keeper = dress == assets::Dress::Keeper;
  Tube sleeve = thickened(shirt_sleeve, physique);
  if (!keeper) sleeve.to /= arm.stretch;  // a short sleeve does not grow with the arm
  const view::Material below = keeper ? view::Material::Sleeve : view::Material::Skin;
  add_chain(blobs, arm.shoulder, arm.elbow, sleeve, view::Material::Sleeve, part);
  add_chain(blobs, arm.shoulder, arm.elbow, thickened(upper_arm, physique), below, part);
  add_chain(blobs, arm.elbow, arm.hand, thickened(forearm, physique), below, part);
  blobs.push_back(keeper ? Blob{sphere(arm.hand, glove_radius), view::Material::Glove, part}
                         : Blob{sphere(arm.hand, hand_radius), view::Material::Hand, part});
}

// Along the spine, so that a diving keeper lengthens towards the ball.
Mat3 squashing(double squash, const Mat3& pelvis) {
  const double widen = 1 / std::sqrt(squash);
  return pelvis * stretched({widen, widen, squash}) * transposed(pelvis);
}

// The middle joint takes up half of the move.
void pull(Vec3& middle, Vec3& end, Vec3 by) {
  middle += by / 2;
  end += by;
}

}  // namespace

Body::Body(const Pose& pose, const Physique& physique)
    : physique_{physique},
      lift_{pose.lift},
      bones_{skeleton_in(pose, physique)},
      stance_{.matrix = squashing(pose.squash, bones_.pelvis)} {
  double lowest = std::numeric_limits<double>::infinity();
  for (const Blob& blob : blobs(assets::Dress::Outfield))
    lowest = std::min(lowest, blob.solid.centre.z - blob.solid.extent().z);
  stance_.move = at_height(pose.shift, pose.lift - lowest);
}

void Body::reach_like(const Body& model, Contact contact, Foot foot, double share) {
  if (contact == Contact::Gloves) {
    // Under a ball that is held overhead, anybody taller ducks.
    if (model.point_of(contact, foot).z > model.head().z)
      move_trunk({0, 0, std::min(model.head().z - head().z, 0.0) * share});
    for (const Foot side : {Foot::Right, Foot::Left}) reach_like(model, Contact::Glove, side, share);
    return;
  }
  const Vec3 gap = (model.point_of(contact, foot) - point_of(contact, foot)) * share;
  const Vec3 unsquashed = inverse(stance_.matrix) * gap;
  LegBones& leg = foot == Foot::Left ? bones_.left_leg : bones_.right_leg;
  ArmBones& arm = foot == Foot::Left ? bones_.left_arm : bones_.right_arm;
  if (contact == Contact::Boot) {
    pull(leg.knee, leg.ankle, unsquashed);
  } else if (contact == Contact::Thigh) {
    leg.knee += unsquashed;
    leg.ankle += unsquashed;
  } else if (contact == Contact::Glove) {
    pull(arm.elbow, arm.hand, unsquashed);
  } else {
    move_trunk(gap);
  }
}

// The knees bend rather than let the boots go under the grass.
void Body::move_trunk(Vec3 by) {
  stance_.move += by;
  const double sunk = at_least(-by.z - lift_, 0);
  for (LegBones* leg : {&bones_.right_leg, &bones_.left_leg}) {
    pull(leg->knee, leg->ankle, inverse(stance_.matrix) * Vec3{0, 0, sunk});
    leg->knee.x += sunk * knees_bend;
  }
}

std::vector<Blob> Body::blobs(assets::Dress dress) const {
  const Transform pelvis{bones_.pelvis * stretched({physique_.waist, physique_.waist, 1})};
  std::vector<Blob> all{{pelvis(seat), view::Material::Shorts, Part::Torso}};
  for (const Ellipsoid& slice : trunk) {
    const double up = ramp(slice.centre.z, trunk[1].centre.z, trunk.back().centre.z);
    const double girth = mix(physique_.waist, physique_.shoulders, up);
    const Transform chest{bones_.chest * stretched({girth, girth, physique_.trunk})};
    all.push_back({chest(slice), view::Material::Shirt, Part::Torso});
  }
  add_leg(all, bones_.right_leg, Part::RightLeg, physique_);
  add_arm(all, bones_.right_arm, Part::RightArm, dress, physique_);
  add_leg(all, bones_.left_leg, Part::LeftLeg, physique_);
  add_arm(all, bones_.left_arm, Part::LeftArm, dress, physique_);
  for (Blob& blob : all) blob.solid = stance_(blob.solid);
  return all;
}

Vec3 Body::point_of(Contact contact, Foot foot) const {
  const LegBones& leg = foot == Foot::Left ? bones_.left_leg : bones_.right_leg;
  const ArmBones& arm = foot == Foot::Left ? bones_.left_arm : bones_.right_arm;
  switch (contact) {
    case Contact::Boot: return stance_(leg.ankle + leg.foot * ankle_to_toe);
    case Contact::Thigh: return stance_(leg.knee + knee_to_kneecap);
    case Contact::Chest:
      return stance_(bones_.chest * stretched({physique_.waist, 1, physique_.trunk}) * hips_to_breastbone);
    case Contact::Brow: return stance_(bones_.head + head_to_brow);
    case Contact::Glove: return stance_(arm.hand);
    case Contact::Gloves: break;
  }
  return stance_(mix(bones_.right_arm.hand, bones_.left_arm.hand, 0.5));
}

}  // namespace toepoke::bake
