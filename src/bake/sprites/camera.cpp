#include "bake/sprites/camera.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "bake/sprites/grid.hpp"
#include "core/scalar.hpp"
#include "view/projection.hpp"

namespace toepoke::bake {
namespace {

using enum assets::FigureView;

constexpr double north = 90;
constexpr double south = 270;

constexpr double body_elevation = 24;  // degrees above the horizon
constexpr double head_elevation = 8;
constexpr double head_tilt = 8;  // degrees, up or down
constexpr double looks_up = -9;  // degrees of nod beyond which it is tilted
constexpr double looks_down = 12;

// Facing up or down the screen, a figure is turned towards his working leg: further as he goes to ground, or his head
// would hide the rest. He is moved the other way, so that the boot stays near its true line.
struct Aside {
  double turn = 0;  // degrees
  double step = 0;  // pixels
};
constexpr Aside aside_on_his_feet{36, 1.5};
constexpr Aside aside_lying{48, 4};

// A dive up or down the screen is drawn this many degrees off its line, and with the ground less foreshortened than
// usual, so that it is plain which way he is going.
constexpr double diagonal_turn = 42;
constexpr double diagonal_depth = 1.9;

// A diagonal figure cannot have both his hips and his gloves on the line of the dive. This share of the gloves' error
// is moved to the hips; the game's nudge takes up the rest.
constexpr double diagonal_slide = 0.6;

// Degrees anticlockwise from east at which a facing is really drawn.
struct Cheat {
  double body;
  double chest;  // on top of the body's
  double head;
  double squaring;  // for each degree of the pose's square_up
};
constexpr std::array<Cheat, assets::facing_count> cheats{{
    {-8, -20, -38, -1},
    {42, 10, 32, 0.4},
    {90, 0, 90, 0},
    {138, -10, 148, -0.4},
    {188, 20, 218, 1},
    {216, 10, 246, 0.6},
    {270, 0, 270, 0},
    {324, -10, 294, -0.6},
}};

const Cheat& cheat_for(assets::FigureView facing) { return cheats.at(static_cast<std::size_t>(facing)); }

// The facings from which a view borrows its body and its head.
struct Borrowed {
  assets::FigureView body;
  assets::FigureView gaze;
};

Borrowed borrowed_by(assets::FigureView view, HeadOn head_on) {
  if (head_on != HeadOn::Diagonal) return {view, view};
  switch (view) {
    case North:
    case NorthWest: return {NorthWest, West};
    case NorthLeaningEast:
    case NorthEast: return {NorthEast, East};
    case South: return {SouthWest, SouthWest};
    case SouthLeaningEast: return {SouthEast, SouthEast};
    default: return {view, view};
  }
}

Mat3 seen_from(double elevation) {
  const auto [cos, sin] = direction_at(radians(elevation));
  return {{1, 0, 0}, {0, -sin, -cos}, {0, -cos, sin}};
}

// Anticlockwise, and to the right.
Aside aside_for(const Subject& subject, assets::FigureView facing) {
  if (subject.head_on != HeadOn::Aside || (facing != North && facing != South)) return {};
  const double lying = ramp(-subject.pose.pitch, 20, 55);
  const double side = subject.foot == Foot::Left ? 1 : -1;
  return {side * mix(aside_on_his_feet.turn, aside_lying.turn, lying),
          (facing == North ? side : -side) * mix(aside_on_his_feet.step, aside_lying.step, lying)};
}

// The way the body is drawn facing, in degrees anticlockwise from east.
double yaw_of(const Subject& subject, assets::FigureView facing) {
  const Cheat& cheat = cheat_for(facing);
  return cheat.body + cheat.squaring * subject.pose.square_up + aside_for(subject, facing).turn;
}

// For a figure who faces up or down the screen, and is drawn leaning towards this facing.
double diagonal_yaw(assets::FigureView leaning) {
  if (leaning == NorthEast) return north - diagonal_turn;
  if (leaning == NorthWest) return north + diagonal_turn;
  return leaning == SouthWest ? south - diagonal_turn : south + diagonal_turn;
}

Transform diagonal_view(const Body& body, double yaw) {
  Mat3 camera = seen_from(body_elevation);
  camera.y.y *= diagonal_depth;
  const Mat3 drawn = camera * about_z(yaw);

  const Vec2 gloves = body.point_of(Contact::Gloves, Foot::Either).xy();
  const Vec2 true_heading{0, sign_of(direction_at(radians(yaw)).y)};
  const Vec2 true_place = view::projected(turned_by(gloves / pixels_per_metre, true_heading));
  const Vec2 drawn_place = (drawn * at_height(gloves, 0)).xy();
  return {drawn, at_height((true_place - drawn_place) * diagonal_slide, 0)};
}

// Hips and head sit on the pixel grid, so that they do not shimmer from frame to frame.
Vec3 snapped(Vec3 point) { return at_height(corner_of(nearest_corner(point.xy())), point.z); }

}  // namespace

Subject subject_of(const PosedClip& clip, const PosedFrame& frame) {
  Subject subject{frame.pose, clip.head_on, clip.foot == Foot::Left ? Foot::Left : Foot::Right};
  if (clip.use == ClipUse::Hold) {
    subject.reaching = Contact::Gloves;
    subject.reached = 1;
  }
  // The frames on either side of a touch go half way, so that no limb jumps.
  for (const PosedFrame& other : clip.frames) {
    const auto apart = std::abs(&other - &frame);
    if (other.touch == TouchRole::None || apart > 1) continue;
    subject.reaching = clip.contact;
    subject.reached = std::max(subject.reached, apart == 0 ? 1 : 0.5);
  }
  return subject;
}

int view_count(const Subject& subject) {
  return subject.head_on == HeadOn::Diagonal ? assets::leaning_view_count : assets::facing_count;
}

Transform head_view(HeadTurn turn) {
  return {seen_from(head_elevation) * about_z(cheat_for(turn.gaze).head) * about_y(turn.tilt * head_tilt)};
}

Shot frame_up(const Subject& subject, assets::FigureView view, const Physique& physique) {
  const Borrowed facing = borrowed_by(view, subject.head_on);
  Pose pose = subject.pose;
  pose.twist += cheat_for(facing.body).chest;
  const Body model{pose};
  Body body{pose, physique};
  if (subject.reaching) body.reach_like(model, *subject.reaching, subject.foot, subject.reached);

  const bool diagonal = facing.body != view;
  const double yaw = diagonal ? diagonal_yaw(facing.body) : yaw_of(subject, view);
  Transform body_view = diagonal ? diagonal_view(model, yaw) : Transform{seen_from(body_elevation) * about_z(yaw)};
  body_view.move.x += aside_for(subject, view).step;
  const Vec3 hips = body_view(body.hips());
  body_view.move += snapped(hips) - hips;

  const HeadTurn turn{facing.gaze, (pose.nod > looks_down ? 1 : 0) - (pose.nod < looks_up ? 1 : 0)};
  return {body, body_view, snapped(body_view(body.head())), turn, direction_at(radians(yaw))};
}

}  // namespace toepoke::bake
