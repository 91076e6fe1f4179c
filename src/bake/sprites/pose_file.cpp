#include "bake/sprites/pose_file.hpp"

#include <array>

#include "core/names.hpp"

namespace toepoke::bake {
namespace {

constexpr double half_turn = 180;
constexpr double furthest_shift = 12;

struct NumberKey {
  std::string_view name;
  double Pose::* member;
  double lowest;
  double highest;
};

constexpr std::array number_keys{
    NumberKey{"pitch", &Pose::pitch, -half_turn, half_turn},
    NumberKey{"roll", &Pose::roll, -half_turn, half_turn},
    NumberKey{"lean", &Pose::lean, -90, 90},
    NumberKey{"twist", &Pose::twist, -90, 90},
    NumberKey{"nod", &Pose::nod, -45, 45},
    NumberKey{"squash", &Pose::squash, 0.5, 1.5},
    NumberKey{"lift", &Pose::lift, 0, 24},
    NumberKey{"square_up", &Pose::square_up, 0, 80},
};

constexpr auto limb_keys =
    words("legs", "right_leg", "left_leg", "leg_stretch", "arms", "right_arm", "left_arm", "arm_stretch");

int place_among(const std::vector<std::string>& names, const files::Yaml& value) {
  return value.choice(std::vector<std::string_view>{names.begin(), names.end()});
}

void read_angles(const files::Yaml& value, Leg& leg) {
  const auto angles = value.numbers(4, -half_turn, half_turn);
  leg = {angles[0], angles[1], angles[2], angles[3], leg.stretch};
}

void read_angles(const files::Yaml& value, Arm& arm) {
  const auto angles = value.numbers(3, -half_turn, half_turn);
  arm = {angles[0], angles[1], angles[2], arm.stretch};
}

// The key for one side wins over the key for both.
template <class Limb>
void read_pair(const files::Yaml& map, const std::string& limb, Limb& right, Limb& left) {
  if (const auto both = map.find(limb + "s")) {
    read_angles(*both, right);
    read_angles(*both, left);
  }
  if (const auto one = map.find("right_" + limb)) read_angles(*one, right);
  if (const auto one = map.find("left_" + limb)) read_angles(*one, left);
}

void read_limbs(const files::Yaml& map, Pose& pose) {
  read_pair(map, "leg", pose.right_leg, pose.left_leg);
  read_pair(map, "arm", pose.right_arm, pose.left_arm);
  if (const auto stretch = map.find("leg_stretch")) pose.right_leg.stretch = stretch->number(0.5, 2);
  if (const auto stretch = map.find("arm_stretch")) {
    pose.right_arm.stretch = pose.left_arm.stretch = stretch->number(0.5, 3);
  }
}

}  // namespace

PoseReader::PoseReader(const files::Yaml& templates, std::span<const Face> faces) {
  for (const Face& face : faces) face_names_.push_back(face.name);
  for (const files::Yaml& entry : templates.entries()) {
    templates_.push_back(read(entry));
    template_names_.push_back(entry.key());
  }
}

Pose PoseReader::read(const files::Yaml& map, std::initializer_list<std::string_view> other_keys) const {
  std::vector<std::string_view> keys{"like", "mirrored", "shift", "face", "smear"};
  keys.insert(keys.end(), other_keys);
  keys.insert(keys.end(), limb_keys.begin(), limb_keys.end());
  for (const NumberKey& key : number_keys) keys.push_back(key.name);
  map.allow_only(keys);

  Pose pose;
  if (const auto like = map.find("like")) pose = template_named_by(*like);
  if (const auto mirror = map.find("mirrored"); mirror && mirror->boolean()) pose = mirrored(pose);

  for (const NumberKey& key : number_keys) {
    if (const auto value = map.find(key.name)) pose.*key.member = value->number(key.lowest, key.highest);
  }
  read_limbs(map, pose);
  if (const auto shift = map.find("shift")) pose.shift = shift->vec2(furthest_shift);
  if (const auto face = map.find("face")) pose.face = place_among(face_names_, *face);
  if (const auto smear = map.find("smear")) pose.smear = smear->boolean();
  return pose;
}

const Pose& PoseReader::template_named_by(const files::Yaml& value) const {
  return templates_[place_among(template_names_, value)];
}

}  // namespace toepoke::bake
