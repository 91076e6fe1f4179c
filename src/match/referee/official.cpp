#include "match/referee/official.hpp"

#include <algorithm>
#include <utility>

#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

// These change only the picture.
constexpr double top_speed = 9.5;  // m/s
constexpr double acceleration = 25;
constexpr double standing_below = 1;
constexpr double keeps_off = 11;  // m from the ball
constexpr double near_enough = 3;
constexpr double turn_per_tick = pi / 12;
constexpr Tick gesture_lasts = 75;
constexpr Tick card_comes_after = 40;  // by when the foul has been seen

// Behind the ball and to the far side of it, where he hides nothing.
Vec2 good_view(const Match& match) {
  const auto& set_piece = match.referee.set_piece;
  const Vec2 ball = set_piece ? set_piece->award.spot : match.ball.in(ticks_per_second / 2).pos.xy();
  const Vec2 place{ball.x * 0.85 - keeps_off / 4,
                   ball.y / 2 + keeps_off * mix(1, -1, ramp(ball.y, 0, match.pitch().width / 2))};
  return match.pitch().kept_inside(ball + unit(place - ball) * at_least(distance(ball, place), keeps_off), near_enough);
}

void make_gestures(Match& match) {
  Official& official = match.referee.official;
  const auto make = [&](ClipUse gesture, Vec2 direction) {
    official.gesture = gesture;
    official.gestured_at = match.tick;
    official.facing = unit(direction, official.facing);
  };
  for (const Event& event : match.events) {
    if (const auto* card = std::get_if<Booking>(&event)) {
      official.has_a_card_for = card->player;
      official.sent_for_at = match.tick;
      official.gestured_at = long_ago;
    }
    const auto* award = std::get_if<RestartAwarded>(&event);
    if (award && award->reason != Reason::None && official.has_a_card_for == nobody)
      make(ClipUse::Signal, {match.attacks(award->side), 0});
  }
  if (official.has_a_card_for != nobody && match.tick - official.sent_for_at >= card_comes_after)
    make(ClipUse::Book, match.players[std::exchange(official.has_a_card_for, nobody)].pos - official.pos);
}

bool is_gesturing(const Match& match) { return match.tick - match.referee.official.gestured_at < gesture_lasts; }

}  // namespace

void place_official(Match& match) {
  const Vec2 pos = good_view(match);
  match.referee.official = {.pos = pos, .facing = unit(match.ball.now().pos.xy() - pos, {0, -1})};
}

void move_official(Match& match) {
  if (match.referee.begins_with_a_cut() && match.referee.phase_began == match.tick) place_official(match);
  make_gestures(match);

  Official& official = match.referee.official;
  const bool booking = official.has_a_card_for != nobody;
  const Vec2 to_go = (booking ? match.players[official.has_a_card_for].pos : good_view(match)) - official.pos;
  const double hurry = is_gesturing(match) ? 0 : ramp(length(to_go), near_enough, (booking ? 1.2 : 3) * near_enough);
  official.vel = moved_towards(official.vel, unit(to_go) * (top_speed * hurry), acceleration * tick_seconds);
  official.pos += official.vel * tick_seconds;
  official.run += length(official.vel) * tick_seconds;
  if (is_gesturing(match)) return;
  const Vec2 look = within(official.vel, {}, standing_below) ? match.ball.now().pos.xy() - official.pos : official.vel;
  official.facing = turned_towards(official.facing, unit(look, official.facing), turn_per_tick);
}

Pose pose_of_official(const Match& match) {
  const Official& official = match.referee.official;
  const Sheet& sheet = match.setup->sheet;
  const bool running = !within(official.vel, {}, standing_below);
  const ClipUse at_rest = is_gesturing(match) ? official.gesture : ClipUse::Stand;
  const auto clip = std::ranges::find(sheet.clips, running ? ClipUse::Run : at_rest, &Clip::use);
  const int stride = static_cast<int>(official.run / sheet.stride) % static_cast<int>(clip->frames.size());
  return {static_cast<ClipId>(clip - sheet.clips.begin()),
          running ? stride : clip->frame_at(match.tick - official.gestured_at)};
}

}  // namespace toepoke
