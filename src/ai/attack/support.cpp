#include "ai/attack/support.hpp"

#include "ai/attack/runs.hpp"
#include "ai/footwork.hpp"
#include "ai/senses.hpp"
#include "ai/team/angles.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr int directions = 6;

Vec2 kept_onside(const Situation& now, Vec2 spot) {
  return {at_most(now.depth_of(spot), now.plan.offside_line - now.tuning.support.onside_by) * now.forward(), spot.y};
}

double pass_seconds(const Situation& now, Vec2 spot) {
  return distance(now.plan.focus, spot) / now.tuning.support.pass_pace;
}

// The lane test says how far round the blocker stands, so he knows which way to step and how far.
std::optional<Vec2> round_the_blocker(const Situation& now) {
  const Vec2 lane = now.me().pos - now.plan.focus;
  const auto [safety, blocked_at] = look_along(now, now.plan.focus, now.me().pos, pass_seconds(now, now.me().pos));
  if (safety > 0.5) return std::nullopt;
  return now.plan.focus + rotated(lane, blocked_at - sign_of(blocked_at) * radians(now.tuning.support.daylight));
}

void look_round(Turn& turn) {
  const SupportTuning& tuning = turn.tuning.support;
  const Duty& duty = turn.duty();
  Weighing<Offer> offers{support_question, turn.index, turn.observer};
  const auto consider = [&](std::string_view name, Vec2 wanted, const Term& extra = {}) {
    const Vec2 spot = kept_onside(turn, pulled_back(turn.match.pitch(), turn.plan.focus, wanted, tuning.pulled_back));
    Score score = rate_support(turn, spot);
    if (extra.rating > 0) score.add(extra.name, extra.weight, extra.rating);
    offers.consider({spot}, name, spot, score);
  };

  const Score here = rate_support(turn, turn.me().pos);
  offers.consider({turn.me().pos}, "stay", turn.me().pos, here);
  if (turn.mind.spot.purpose == Purpose::Support)
    consider("carry on", duty.place + turn.mind.spot.offset, {"as before", tuning.as_before, 1});
  consider("his place", duty.place);
  const Vec2 start = mix(turn.me().pos, duty.place, 0.5);
  for (int way = 0; way < directions; ++way) {
    consider("move", start + ray_direction(way * ray_count / directions) * (tuning.roam * turn.forward()));
  }
  if (duty.passing_angle) consider("passing angle", *duty.passing_angle, {"makes a triangle", tuning.angle, 1});
  if (const auto step = round_the_blocker(turn)) consider("step out", *step);
  add_runs(turn, offers);

  const Offer& offer = offers.best();
  settle_on(turn, Purpose::Support, offer.spot, offers.best_score() - here.total());
  if (offer.is_a_run) set_off(turn, offer.spot);
}

}  // namespace

Score rate_support(const Situation& now, Vec2 spot) {
  const SupportTuning& weights = now.tuning.support;
  const Duty& duty = now.duty();
  const double length = now.match.pitch().length;
  const double in_midfield = ramp(std::abs(spot.x), length / 2, 0);
  const double from_the_ball = std::abs(now.depth_of(spot - now.plan.focus) - weights.ray_length / 2);
  const double wide_man = ramp(std::abs(now.match.players[duty.fills_in_for].place.y), 0.5, 0.8) *
                          ramp(std::abs(duty.place.y), 0, now.match.pitch().width / 4);

  const double lane = lane_safety(now, now.plan.focus, spot, pass_seconds(now, spot));
  const double space = space_at(now, spot);

  return Score{}
      .add("could shoot", weights.could_shoot, lane * std::sqrt(space * shooting_chance(now, spot)))
      .add("holds the width", weights.holds_width,
           wide_man * ramp(std::abs(spot.y), 0, at_least(std::abs(duty.anchor.y), 1)))
      .add("open lane", weights.lane, lane)
      .add("space", weights.space, space)
      .add("threat", weights.threat * (1 - duty.defensiveness), threat_at(now, spot))
      .add("spread", weights.spread * mix(0.5, 1.5, in_midfield), elbow_room(now, spot, weights.ray_length))
      .add("in touch", weights.in_touch, ramp(from_the_ball, length / 3, weights.ray_length))
      .add("offside", -weights.onside, now.depth_of(spot) > now.plan.offside_line ? 1 : 0)
      .add("out of shape", -weights.in_shape * (1 + 2 * duty.defensiveness),
           ramp(distance(spot, duty.place), 0, 2 * weights.leash))
      .add("far to go", -weights.nearby, ramp(distance(now.me().pos, spot), 0, weights.leash));
}

Status find_space(Turn& turn) {
  if (time_to_look_round(turn, Purpose::Support, turn.tuning.support.every)) look_round(turn);
  return go_to(turn, kept_onside(turn, turn.duty().place + turn.mind.spot.offset), turn.mind.spot.sprint);
}

Status keep_the_shape(Turn& turn) {
  turn.mind.spot = {};
  return go_to(turn, kept_onside(turn, turn.duty().place), false);
}

bool is_in_the_routine(const Turn& turn) { return turn.duty().job == Job::Runner; }

Status attack_his_mark(Turn& turn) {
  const bool waiting = turn.match.referee.set_piece.has_value();
  return go_to(turn, waiting ? kept_onside(turn, turn.duty().anchor) : turn.duty().anchor, !waiting);
}

bool has_strayed(const Turn& turn) { return turn.mind.out_of_place > turn.tuning.support.stays_out.ticks(); }

void watch_the_leash(Turn& turn) {
  const bool out = !within(turn.me().pos, kept_onside(turn, turn.duty().place), turn.tuning.support.leash);
  turn.mind.out_of_place = out && !turn.has_control() ? turn.mind.out_of_place + 1 : 0;
}

}  // namespace toepoke
