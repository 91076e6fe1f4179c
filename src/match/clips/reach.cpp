#include "match/clips/reach.hpp"

#include <limits>

#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"

namespace toepoke {
namespace {

// Strain, in metres, that makes a clip's main touch frame the first choice.
constexpr double extra_frame_strain = 0.25;

// Strain for each metre of limb, which makes a stretch the last.
constexpr double limb_strain = 0.4;

// The area that he can slide into is squeezed ahead of him: at top speed there is none in front.
bool can_slide(const Match& match, const Player& player, Vec2 slide, Vec2 wanted, Tick wind_up) {
  if (slide == Vec2{}) return true;
  const PlayerTuning& tuning = match.tuning(player);
  if (wind_up == 0 || !within(slide, {}, tuning.reach.longest_slide)) return false;
  const Vec2 extra = slide / to_seconds(wind_up);
  const Vec2 running = moved_towards(player.vel, wanted, acceleration_of(match, player) * to_seconds(wind_up));
  return within(player.vel + extra, {}, tuning.movement.top_speed) &&
         within(running + extra, {}, tuning.movement.top_speed);
}

}  // namespace

double touch_range(const Match& match, const Player& player, const Clip& clip) {
  const PlayerTuning& tuning = match.tuning(player);
  double reach = clip.reach;
  if (clip.use == ClipUse::Poke || clip.use == ClipUse::Slide) {
    reach = rated(reach, player.ratings.tackling, tuning.tackle.tackling_spread);
  }
  if (clip.part == BodyPart::Hands) reach = rated(reach, player.ratings.keeping, tuning.gloves.keeping_spread);
  return match.pitch().ball_radius + reach;
}

std::optional<Reach> reach_with(const Match& match, const Player& player, ClipId clip, int frame, Vec2 wanted,
                                Tick ticks) {
  const Clip& description = match.setup->sheet.clips[clip];
  const Vec3 point = *description.frames[frame].touch;
  const Vec3 ball = match.ball_centre(ticks);
  const double range = touch_range(match, player, description) - match.tuning(player).reach.margin;
  const double too_high_by = ball.z - point.z;
  if (std::abs(too_high_by) > range) return std::nullopt;
  // A keeper on his line must not wait for an easier catch that would be behind it.
  if (description.use == ClipUse::Catch && match.pitch().is_out(ball.xy())) return std::nullopt;

  const Vec2 to_ball = ball.xy() - position_after(match, player, wanted, ticks);
  const Vec2 direction = unit(to_ball, player.facing);
  const double beyond_point = length(to_ball) - length(point.xy());
  const double stretch = std::sqrt(squared(range) - squared(too_high_by));
  const Vec2 slide = direction * (beyond_point - between(beyond_point, -stretch, stretch));
  return Reach{.clip = clip,
               .frame = frame,
               .heading = relative_to(direction, unit(point.xy(), {1, 0})),
               .slide = slide,
               .contact = at_height(to_ball - slide, ball.z),
               .strain = std::abs(beyond_point - match.pitch().ball_radius) + std::abs(too_high_by) +
                         limb_strain * length(point.xy()) + (frame == description.main_frame ? 0 : extra_frame_strain)};
}

std::optional<Reach> easiest_reach(const Match& match, const Player& player, ClipUse use, Vec2 wanted, Tick delay) {
  const std::vector<Clip>& clips = match.setup->sheet.clips;
  std::optional<Reach> easiest;
  for (ClipId id = 0; id < std::ssize(clips); ++id) {
    const Clip& clip = clips[id];
    if (clip.use != use || !suits_stride(clip, player)) continue;
    for (int frame = 0; frame < std::ssize(clip.frames); ++frame) {
      if (!clip.frames[frame].touch) continue;
      const Tick wind_up = clip.start_of(frame);
      const auto reach = reach_with(match, player, id, frame, wanted, delay + wind_up + 1);
      if (!reach || (easiest && easiest->strain <= reach->strain)) continue;
      if (can_slide(match, player, reach->slide, wanted, wind_up)) easiest = reach;
    }
  }
  return easiest;
}

ClipId clip_for_height(const Match& match, ClipUse use, double height) {
  const std::vector<Clip>& clips = match.setup->sheet.clips;
  const auto misses_by = [&](const Clip& clip) {
    return clip.use == use ? std::abs(clip.frames[clip.main_frame].touch->z - height)
                           : std::numeric_limits<double>::max();
  };
  return static_cast<ClipId>(std::ranges::min_element(clips, {}, misses_by) - clips.begin());
}

void close_in(const Match& match, Player& player, Vec2 wanted) {
  Action& action = player.action;
  const Tick ticks = action.touch_age - action.age + 1;
  const auto reach = reach_with(match, player, action.clip, action.touch_frame, wanted, ticks);
  if (!reach) return;
  player.facing = turned_towards(player.facing, reach->heading, angle_between(player.facing, reach->heading) / ticks);
  action.contact = reach->contact;

  // A slide on the first tick would hide the response to the stick.
  if (action.age == 0) return;
  const Vec2 step = limited(reach->slide, action.slide_left) / ticks;
  action.slide_left -= length(step);
  player.slide = step / tick_seconds;
}

}  // namespace toepoke
