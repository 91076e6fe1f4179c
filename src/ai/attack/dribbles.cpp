#include "ai/attack/dribbles.hpp"

#include <algorithm>

#include "ai/rays.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/bodies/movement.hpp"
#include "skills/lanes.hpp"

namespace toepoke {
namespace {

bool clear_of_the_edge(const Situation& now, Vec2 place) {
  return now.match.pitch().kept_inside(place, now.match.tuning(now.me()).dribble.wall_room) == place;
}

// The ball is his while he is the nearer to it, so an opponent has to beat him there, and one behind has to get round
// him. `but_for` is one of the plan's own `runners`, to be left out.
double dribble_safety(const Options& options, Vec2 to, double speed, const Vec2* but_for = nullptr) {
  const SenseTuning& senses = options.turn.skills.senses;
  const Vec2 run = to - options.from;
  const double shielded = squared(length(run) + options.weights.shields);
  double nearest = squared(options.turn.match.pitch().length);
  for (const Vec2& opponent : options.turn.plan.opposition.runners) {
    if (&opponent == but_for) continue;
    const double gap = dot(opponent - to, opponent - to);
    nearest = at_most(nearest, dot(opponent - options.from, run) < 0 ? at_least(gap, shielded) : gap);
  }
  const double theirs =
      senses.their_reaction + at_least(std::sqrt(nearest) - senses.their_reach, 0) / senses.their_speed;
  const double nerve = options.hound ? -options.weights.wary : options.weights.nerve.value;
  return race_rating(options.turn, theirs + nerve - length(run) / speed);
}

double likes_to_run(const Options& options) {
  return options.turn.me().trait == Trait::Dribbler ? options.turn.tuning.traits.dribbler_carries.value : 0;
}

// From 0 to 1: he has been running at their goal with it for a while, and this would take him on towards it.
double on_a_run_to(const Options& options, Vec2 to) {
  const Turn& turn = options.turn;
  const Vec2 goalwards = unit(turn.their_goal() - options.from);
  const double run_speed = turn.match.tuning(turn.me()).movement.run_speed;
  return ramp(to_seconds(turn.mind.on_the_ball), 0, options.weights.patience) *
         ramp(dot(turn.me().vel, goalwards), 0, run_speed / 2) * ramp(dot(unit(to - options.from), goalwards), 0, 0.8) *
         (1 - on_the_wing(turn, options.from));
}

// One of the plan's `runners`, if there are any.
const Vec2* nearest_opponent(const Options& options) {
  const auto& runners = options.turn.plan.opposition.runners;
  if (runners.empty()) return nullptr;
  return std::ranges::min_element(runners, {}, [&](Vec2 man) { return distance(man, options.from); });
}

void add_dodges(Options& options) {
  const Turn& turn = options.turn;
  const PlayerTuning& body = turn.match.tuning(turn.me());
  if (turn.me().stamina < body.stamina.dodge_cost) return;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 direction = rotated(turn.me().facing, side * radians(turn.skills.craft.dodge_angle));
    const Vec2 to = options.from + direction * options.weights.dribble_range;
    if (!clear_of_the_edge(turn, to)) continue;
    const double safety =
        at_most(dribble_safety(options, to, body.dribble.dodge_speed), gets_away(turn, options.from, to));
    options.consider({Dodge{direction}, direction}, "dodge", to,
                     options.rate_arrival(at_height(to, 0), safety).add("tiring", -options.weights.dodge_cost, 1));
  }
}

// A dodge past one shoulder, and a sprint for the room behind him.
void add_take_ons(Options& options, const Vec2& man) {
  const Turn& turn = options.turn;
  const CarrierTuning& weights = options.weights;
  const PlayerTuning& body = turn.match.tuning(turn.me());
  // `man` is where he is about to be, and so is this.
  const Vec2 ball = options.from + turn.me().vel * turn.skills.senses.their_reaction;
  const Vec2 at_him = unit(man - options.from);
  const bool squared_up =
      dot(at_him, turn.me().vel) > body.movement.run_speed / 3 && dot(at_him, turn.their_goal() - ball) > 0;
  if (!squared_up || !within(man, options.from, weights.takes_on_within) || turn.me().stamina < weights.sprint_stamina)
    return;

  const double gift = turn.me().trait == Trait::Dribbler ? turn.tuning.traits.dribbler_odds.value : 0;
  // Left until they are toe to toe, it is only a ball played into him.
  const double in_time = ramp(turn.match.room_from(turn.them(), options.from), weights.takes_on_within * 0.4,
                              weights.takes_on_within * 0.7);
  const double odds = in_time * at_most(weights.take_on_odds * options.fancies(turn.me().ratings.control) + gift, 1);
  for (const double side : {-1.0, 1.0}) {
    const Vec2 step = rotated(at_him, side * radians(weights.take_on_angle));
    const Vec2 beyond = options.from + (step + at_him) * weights.dribble_range;
    if (!clear_of_the_edge(turn, beyond)) continue;
    const double safety = odds * gets_away(turn, options.from, options.from + step * weights.dribble_range) *
                          dribble_safety(options, mix(options.from, beyond, 0.7), body.dribble.dodge_speed, &man);
    options.consider({Dodge{step}, step, true, beyond + at_him * weights.dribble_range}, "take him on", beyond,
                     options.rate_arrival(at_height(beyond, 0), safety)
                         .add("beats a man", weights.take_on + likes_to_run(options), safety)
                         .add("head down", weights.head_down, safety * on_a_run_to(options, beyond)));
  }
}

// With his back to the man, until help comes.
void add_shield(Options& options, const Vec2& man) {
  const Turn& turn = options.turn;
  const Vec2 away = unit(options.from - man);
  const Vec2 to = options.from + away * (options.weights.dribble_range / 2);
  if (options.unpressed > 0 || options.hound || !clear_of_the_edge(turn, to)) return;
  const double holds_out =
      ramp(to_seconds(turn.mind.on_the_ball), 2 * options.weights.patience, options.weights.patience);
  const double safety = at_most(options.weights.shield_odds * options.fancies(turn.me().ratings.strength), 1) *
                        holds_out *
                        dribble_safety(options, to, turn.match.tuning(turn.me()).movement.run_speed / 2, &man);
  const Vec2 stick = away * options.weights.stroll;
  options.consider({Control{stick}, stick}, "shield it", to, options.rate_arrival(at_height(to, 0), safety));
}

}  // namespace

// Look and go: every way that is not blocked, rated by where it leads.
void add_dribbles(Options& options) {
  const Turn& turn = options.turn;
  const CarrierTuning& weights = options.weights;
  const MovementTuning& legs = turn.match.tuning(turn.me()).movement;
  const Vec2 goalwards = unit(turn.their_goal() - options.from);
  const bool no_hurry = turn.plan.intention == Intention::Patient && in_behind(turn, options.from) == 0;
  const double pace = no_hurry ? mix(1, weights.stroll, options.unpressed) : 1;

  PerPlayer<Vec2> in_the_way;
  Vec2 nearest_mate = turn.our_goal();
  for (const Player& player : turn.match.players) {
    if (&player == &turn.me()) continue;
    in_the_way.push_back(player.pos);
    if (player.side == turn.us() && within(player.pos, options.from, distance(nearest_mate, options.from)))
      nearest_mate = player.pos;
  }
  const Rays open = open_rays(options.from, weights.dribble_range, weights.dribble_berth, in_the_way);
  for (int ray = 0; ray < ray_count; ++ray) {
    const Vec2 direction = ray_direction(ray);
    const Vec2 to = options.from + direction * weights.dribble_range;
    if (!open[ray] || !clear_of_the_edge(turn, to)) continue;

    // A sprint's heavy touch needs open grass.
    const Vec2 further = to + direction * weights.dribble_range;
    const bool sprint = !no_hurry && turn.me().stamina > weights.sprint_stamina && direction.x * turn.forward() > 0.5 &&
                        clear_of_the_edge(turn, further) && dribble_safety(options, further, legs.sprint_speed) > 0.5;
    const double safety = dribble_safety(options, to, (sprint ? legs.sprint_speed : legs.run_speed) * legs.with_ball);
    const double steady = ramp(dot(direction, turn.me().vel), -legs.run_speed, legs.run_speed);
    options.consider(
        {Control{direction * pace}, direction * pace, sprint}, "dribble", to,
        options.rate_arrival(at_height(to, 0), safety)
            .add("steady", weights.steady, steady)
            .add("head down", weights.head_down, safety * on_a_run_to(options, to))
            .add("spread", weights.spread, ramp(distance(to, nearest_mate), 0, turn.tuning.support.ray_length))
            .add("open grass", weights.open_grass + likes_to_run(options),
                 ramp(space_at(turn, to), 0.4, 1) * ramp(dot(direction, goalwards), -0.5, 1)));
  }
}

void add_tricks(Options& options) {
  add_dodges(options);
  const Vec2* man = nearest_opponent(options);
  if (!man) return;
  add_take_ons(options, *man);
  add_shield(options, *man);
}

}  // namespace toepoke
