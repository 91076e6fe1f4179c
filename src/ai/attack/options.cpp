#include "ai/attack/options.hpp"

#include "ai/attack/carrier.hpp"
#include "ai/senses.hpp"
#include "ai/strategies.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

std::optional<Vec2> hound_of(const Turn& turn, Vec2 ball) {
  const double kicks_in = turn.time_to_ball().seconds() + turn.tuning.carrier.wind_up;
  for (PlayerIndex index = 0; index < turn.match.players.size(); ++index) {
    const Player& man = turn.match.players[index];
    if (!turn.plan.people[index] || man.side == turn.us()) continue;
    const bool coming = dot(man.vel, unit(ball - man.pos)) > 0;
    if (coming && within(man.pos, ball, turn.tuning.carrier.hounded_within))
      return moved_towards(man.pos, ball, at_most(length(man.vel) * kicks_in, distance(man.pos, ball) / 2));
  }
  return std::nullopt;
}

}  // namespace

Options::Options(Turn& carrier, Vec3 ball_at)
    : turn{carrier},
      weights{carrier.tuning.carrier},
      ball{ball_at},
      from{ball_at.xy()},
      must_head_it{ball_at.z > carrier.skills.meeting.highest_trap && !carrier.has_control()},
      hound{hound_of(carrier, from)},
      unpressed{hound ? 0
                      : ramp(carrier.match.room_from(carrier.them(), ball_at.xy()), weights.pressed_within,
                             2 * weights.pressed_within)},
      weighing_{carrier_question, carrier.index, carrier.observer} {}

Score Options::rate_arrival(Vec3 place, double safety) const {
  const Vec2 there = place.xy();
  const double daring = turn.plan.temper.daring * turn.tuning.style.directness;
  const double fear = (1 - daring) * rated(1, turn.me().keeper() ? 1 : -turn.me().place.x, weights.role_spread);
  const double chance = chance_from(place);
  return Score{}
      .add("safe", weights.keep * (1 - daring), safety)
      .add("threat", weights.threat, safety * threat_at(turn, there))
      .add("in behind", weights.in_behind * (1 + daring), safety * in_behind(turn, there))
      .add("sets up a shot", weights.sets_up, safety * chance)
      .add("sets up a cross", rated(weights.crossing_place, turn.plan.temper.style.width, 1),
           safety * on_the_wing(turn, there))
      .add("the plan", weights.plan, safety * serves_the_plan(turn, from, there))
      .add("space", weights.space, safety * space_at(turn, there))
      .add("risk", -weights.risk * fear, (1 - safety) * danger_at(turn, mix(from, there, 0.5)));
}

double Options::chance_from(Vec3 place) const {
  const bool header = place.z > turn.skills.meeting.highest_trap;
  if (!header) return shooting_chance(turn, place.xy());
  const double in_range =
      ramp(distance(place.xy(), turn.their_goal()), weights.heads_within, weights.heads_within * 3 / 4);
  return in_range * shooting_chance(turn, mix(turn.their_goal(), place.xy(), weights.header_handicap));
}

double Options::past_the_hound(const Kick& kick) const {
  if (!hound) return 1;
  const Vec2 beside_him = closest_on_segment(from, kick.target.xy(), *hound);
  const double reach = turn.skills.senses.their_reach;
  return beside_him == from ? 1 : ramp(distance(beside_him, *hound), reach / 2, 2 * reach);
}

double Options::fancies(double rating) const { return rated(1, rating, turn.tuning.traits.knows_himself); }

void Options::consider(const BallChoice& choice, std::string_view name, Vec2 target, Score score) {
  weighing_.consider(choice, name, target, score.add("whim", turn.level.whim, squared(turn.random.uniform(0, 1))));
  if (turn.has_fresh_advice() && name == turn.plan.advice.option) compare_with_the_advice({choice, target, score});
}

// The nearest to what was advised, and of those with one target the best.
void Options::compare_with_the_advice(const Considered& option) {
  constexpr double recognised_within = 3;  // m
  const Advice& advice = turn.plan.advice;
  const auto likeness = [&](const Considered& it) {
    return std::pair{-distance(it.target, advice.target), it.score.total()};
  };
  if (!within(option.target, advice.target, recognised_within) || option.score.total() < advice.least_score) return;
  if (!advised_ || likeness(option) > likeness(*advised_)) advised_ = option;
}

const BallChoice& Options::choose() {
  constexpr double just_enough = 0.01;
  if (advised_) {
    auto& [choice, target, score] = *advised_;
    choice.advised = true;
    score.add(advice_term, weighing_.best_score() - score.total() + just_enough, 1);
    weighing_.consider(choice, turn.plan.advice.option, target, score);
  }
  return weighing_.best();
}

void Options::consider(const Kick& kick, std::string_view name, const Score& score) {
  consider({kick, unit(kick.target.xy() - from)}, name, kick.rebound_to.value_or(kick.target.xy()), score);
}

}  // namespace toepoke
