#include "bake/sprites/details.hpp"

#include <algorithm>
#include <optional>

#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

using enum assets::FigureView;

constexpr double collar_half_width = 2;
constexpr double chest_height = 0.55;   // of the way from hips to neck
constexpr double chest_overhang = 1.4;  // seen from above, its near side is lower on screen than the spine
constexpr double arm_gap = 1.4;         // a pattern stops short of an arm that is this far in front of it
constexpr int largest_stamp = 6;        // from the middle of the head

constexpr double smear_radius = 12;    // from the hips
constexpr double smear_aside = 2;      // to the kicking leg's side
constexpr double smear_tail = 70;      // degrees behind the leg
constexpr double smear_thickens = 44;  // from here it is two pixels wide
constexpr double smear_tip = 18;
constexpr int smear_steps = 30;

// Round the back of the crown, from the middle of the head.
constexpr std::array<assets::Pixels, 6> sheen{{{-4, -2}, {-3, -1}, {-2, -1}, {0, -1}, {1, -1}, {3, -2}}};

// Two pixels on, two off.
bool on_band(int pixels) { return (pixels % 4 + 4) % 4 < 2; }

std::optional<FaceAngle> face_angle(assets::FigureView gaze) {
  if (gaze == South) return FaceAngle::Front;
  if (gaze == SouthWest || gaze == SouthEast) return FaceAngle::ThreeQuarters;
  if (gaze == West || gaze == East) return FaceAngle::Profile;
  return std::nullopt;
}

void paint_texture(Picture& picture, const Texture& texture, view::Material material, HeadTurn turn) {
  if (face_angle(turn.gaze) && !texture.all_round) return;
  const auto is_of_it = [&](assets::Pixels at) { return picture.get(at).material == material; };
  for (const assets::Pixels at : texture.strands) {
    if (!is_of_it(at) || !std::ranges::all_of(neighbours_of(at), is_of_it)) continue;
    picture[at].shade = picture[at].shade == view::Shade::Mid ? view::Shade::Dark : view::Shade::Mid;
  }
}

}  // namespace

// Patterns follow whichever screen axis is nearer to the spine, so they stay whole pixels wide.
void paint_shirt(Picture& picture, const Grid<Surface>& surfaces, const Grid<Surface>& skull, const Shot& shot) {
  const Vec2 hips = shot.body_view(shot.body.hips()).xy();
  const Vec2 neck = shot.body_view(shot.body.neck()).xy();
  const bool upright = std::abs(neck.y - hips.y) >= std::abs(neck.x - hips.x);
  const assets::Pixels chest = nearest_corner(mix(hips, neck, chest_height) + Vec2{0, upright ? chest_overhang : 0});
  const bool from_behind = !face_angle(shot.turn.gaze);
  const auto shows_head = [&](assets::Pixels at) {
    const Surface head = skull.get(at - nearest_corner(shot.head.xy()));
    return head.solid() && head.nearness + shot.head.z > surfaces.get(at).nearness;
  };
  picture.area().for_each([&](assets::Pixels at) {
    view::FigurePixel& pixel = picture[at];
    if (pixel.material != view::Material::Shirt) return;
    const assets::Pixels from_hips = at - nearest_corner(hips);
    const auto is_a_nearer_arm = [&](assets::Pixels beside) {
      const Surface next = surfaces.get(beside);
      return (next.part == Part::RightArm || next.part == Part::LeftArm) &&
             next.nearness > surfaces[at].nearness + arm_gap;
    };
    if (std::ranges::any_of(neighbours_of(at), is_a_nearer_arm)) return;
    const int across = upright ? from_hips.x : from_hips.y;
    const assets::Pixels from_chest = at - chest;
    const int aside = upright ? from_chest.x : from_chest.y;
    const int along = upright ? from_chest.y : from_chest.x;
    pixel.crossings = {.stripe = on_band(across + 1),
                       .hoop = on_band(upright ? from_hips.y : from_hips.x),
                       .half = (aside >= 0) != from_behind,
                       .sash = std::abs(from_behind ? aside - along : aside + along + 1) <= 1,
                       .band = along == 0 || along == -1};
    const bool under_head = shows_head({at.x, at.y - 1});
    if (under_head && std::abs(middle_of(at).x - neck.x) < collar_half_width) pixel.material = view::Material::Collar;
  });
}

void paint_strands(Picture& picture, const Head& head, HeadTurn turn) {
  paint_texture(picture, head.texture, view::Material::Hair, turn);
  paint_texture(picture, head.hat.texture, view::Material::Headwear, turn);
  if (face_angle(turn.gaze)) return;
  // With no face to break it up, dark hair would be a hole in the picture.
  for (const assets::Pixels gleam : sheen) {
    if (picture.get(gleam).material == view::Material::Hair) picture[gleam].shade = view::Shade::Light;
  }
}

Picture stamp_of(const Face& face, Gender gender, HeadTurn turn) {
  Picture stamp{Area{}.grown_by(largest_stamp)};
  const auto angle = face_angle(turn.gaze);
  if (!angle) return stamp;
  const bool looks_left = turn.gaze == West || turn.gaze == SouthWest;
  const int drop = turn.tilt > 0 ? 1 : 0;
  for (const auto& [at, pixels] : face.stamps.at(static_cast<std::size_t>(*angle)))
    stamp[{looks_left ? -1 - at.x : at.x, at.y + drop}] = pixels.at(static_cast<std::size_t>(gender));
  return stamp;
}

std::vector<assets::Pixels> smear_of(const Subject& subject, const Shot& shot) {
  const Pose& pose = subject.pose;
  if (!pose.smear) return {};
  const bool left = subject.foot == Foot::Left;
  const double swing = (left ? pose.left_leg : pose.right_leg).swing;

  std::vector<assets::Pixels> arc;
  const auto add = [&](double behind, double radius) {
    const Vec3 spoke{0, left ? smear_aside : -smear_aside, -radius};
    const Vec3 point = shot.body.hips() + about_y(pose.pitch - swing + behind) * spoke;
    if (point.z > -1) arc.push_back(pixel_at(shot.body_view(point).xy()));
  };
  for (int step = 0; step <= smear_steps; ++step) {
    const double behind = mix(smear_tail, smear_tip, static_cast<double>(step) / smear_steps);
    add(behind, smear_radius);
    if (behind < smear_thickens) add(behind, smear_radius - 1);
  }
  return arc;
}

}  // namespace toepoke::bake
