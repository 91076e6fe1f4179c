#include "match/touches/contact.hpp"

#include "core/scalar.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"
#include "match/referee/permitted.hpp"

namespace toepoke {
namespace {

// Heights of the ends of a body's axis, in metres.
constexpr double ankles = 0.25;
constexpr double head = 1.8;

// How much of the way to an outstretched boot or glove is trunk. The rest is for the touch point to reach.
constexpr double trunk_share = 0.5;

// No limb and no ball in a tick reaches further than this, in metres.
constexpr double furthest_contact = 3;

constexpr int samples_per_tick = 6;

struct Axis {
  Vec3 from;
  Vec3 to;
};

// Upright, or stretched out from his feet towards the limb that leads a slide or dive.
Axis axis_of(const Match& match, const Player& player) {
  const Clip& clip = match.clip(player);
  if (!is_committed(clip.use)) return {at_height(player.pos, ankles), at_height(player.pos, head)};
  const Vec3 limb = clip.frames[frame_of(match, player)].touch.value_or(Vec3{0, 0, head / 2});
  const Vec3 feet = at_height(player.pos, at_least(limb.z / 2, ankles));
  return {feet, mix(feet, body_point(player, limb), trunk_share)};
}

// A ball that hit its own carrier, or a man about to trap it, could not be kept; and one that hit the man who has just
// lost it would turn every tackle into pinball.
bool steps_round_the_ball(const Match& match, PlayerIndex index) {
  const Player& player = match.players[index];
  const Action& action = player.action;
  const ClipUse use = match.clip(player).use;
  if (index == match.carry.player || use == ClipUse::Stumble || use == ClipUse::Fall) return true;
  if (action.winding_up() && !action.is<Poke>() && !is_committed(use)) return true;
  const Tick grace = match.tuning(player).reach.own_ball_grace.ticks();
  return index == match.last_touch.player && match.tick - match.last_touch.tick <= grace;
}

// Once the whole ball is over the line it is a goal or out, whoever gets to it.
bool too_late(const Match& match, double fraction) {
  const Vec3 ball = mix(match.ball.now().pos, match.ball.in(1).pos, fraction);
  return match.pitch().is_out(ball.xy());
}

std::optional<Contact> contact_with_body(const Match& match, PlayerIndex index) {
  const Player& player = match.players[index];
  const Axis axis = axis_of(match, player);
  const double range = match.tuning(player).reach.body_radius + match.pitch().ball_radius;
  // The ball's path as it looks from where he now stands.
  const Vec3 from = match.ball_centre(0) + at_height(player.vel * tick_seconds, 0);
  const Vec3 to = match.ball_centre(1);
  for (int sample = 1; sample <= samples_per_tick; ++sample) {
    const double fraction = static_cast<double>(sample) / samples_per_tick;
    const Vec3 ball = mix(from, to, fraction);
    const Vec3 nearest = closest_on_segment(axis.from, axis.to, ball);
    if (within(nearest, ball, range) && dot(to - from, nearest - ball) > 0) {
      return Contact{index, fraction, distance(nearest, ball),
                     nearest + mix(match.ball_centre(0), to, fraction) - ball};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Contact> limb_contact(const Match& match) {
  const Vec3 from = match.ball_centre(0);
  const Vec3 to = match.ball_centre(1);
  std::optional<Contact> nearest;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (!player.action.awaits_touch() || player.action.age < player.action.touch_age || !may_touch(match, index))
      continue;
    const Clip& clip = match.clip(player);
    const std::optional<Vec3>& touch = clip.frames[frame_of(match, player)].touch;
    if (!touch || (clip.part == BodyPart::Hands && !match.may_handle(player, to.xy()))) continue;

    // The end of the tick is what gets drawn, so meet the ball there if he can.
    const Vec3 point = body_point(player, *touch);
    const double range = touch_range(match, player, clip);
    const double fraction = within(point, to, range) ? 1 : closest_fraction(from, to, point);
    const double gap = distance(point, mix(from, to, fraction));
    if (gap > range || (nearest && gap >= nearest->gap) || too_late(match, fraction)) continue;
    nearest = Contact{index, fraction, gap, point};
  }
  return nearest;
}

std::optional<Contact> body_contact(const Match& match) {
  const Vec2 ball = match.ball.now().pos.xy();
  std::optional<Contact> first;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (!within(match.players[index].pos, ball, furthest_contact)) continue;
    if (!may_touch(match, index) || steps_round_the_ball(match, index)) continue;
    const auto contact = contact_with_body(match, index);
    if (!contact || too_late(match, contact->fraction)) continue;
    if (!first || std::pair{contact->fraction, contact->gap} < std::pair{first->fraction, first->gap}) first = contact;
  }
  return first;
}

}  // namespace toepoke
