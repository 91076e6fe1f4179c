#include "ai/attack/carrier.hpp"

#include "ai/attack/options.hpp"
#include "ai/attack/passes.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "skills/kicks.hpp"

namespace toepoke {
namespace {

// A kick that he has decided on stands this long, so that a wind-up is not thrown away.
constexpr Tick kick_commitment = 20;

bool clear_of_the_edge(const Situation& now, Vec2 place) {
  return now.match.pitch().kept_inside(place, now.match.tuning(now.me()).dribble.wall_room) == place;
}

// The ball is his while he is the nearer to it, so an opponent has to beat him there and not merely get near.
double dribble_safety(const Options& options, Vec2 to, double speed) {
  const double seconds = distance(options.from, to) / speed;
  return race_to(options.turn, to, seconds);
}

// Look and go: every way that is not blocked, rated by where it leads.
void add_dribbles(Options& options) {
  const Turn& turn = options.turn;
  const CarrierTuning& weights = options.weights;
  const MovementTuning& legs = turn.match.tuning(turn.me()).movement;
  const Vec2 goalwards = unit(turn.their_goal() - options.from);
  PerPlayer<Vec2> in_the_way;
  for (const Player& player : turn.match.players) {
    if (&player != &turn.me()) in_the_way.push_back(player.pos);
  }
  const Rays open = open_rays(options.from, weights.dribble_range, weights.dribble_berth, in_the_way);
  for (int ray = 0; ray < ray_count; ++ray) {
    const Vec2 direction = ray_direction(ray);
    const Vec2 to = options.from + direction * weights.dribble_range;
    if (!open[ray] || !clear_of_the_edge(turn, to)) continue;
    // A sprint's heavy touch needs open grass.
    const Vec2 further = to + direction * weights.dribble_range;
    const bool sprint = turn.me().stamina > weights.sprint_stamina && direction.x * turn.forward() > 0.5 &&
                        clear_of_the_edge(turn, further) && dribble_safety(options, further, legs.sprint_speed) > 0.5;
    const double safety = dribble_safety(options, to, (sprint ? legs.sprint_speed : legs.run_speed) * legs.with_ball);
    const double steady = ramp(dot(direction, turn.me().vel), -legs.run_speed, legs.run_speed);
    options.consider({Control{direction}, direction, sprint}, "dribble", to,
                     options.rate_arrival(at_height(to, 0), safety)
                         .add("steady", weights.steady, steady)
                         .add("open grass", weights.open_grass,
                              ramp(space_at(turn, to), 0.4, 1) * ramp(dot(direction, goalwards), -0.5, 1)));
  }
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
        at_most(dribble_safety(options, to, body.dribble.dodge_speed), lane_safety(turn, options.from, to, 0));
    options.consider({Dodge{direction}, direction}, "dodge", to,
                     options.rate_arrival(at_height(to, 0), safety).add("tiring", -options.weights.dodge_cost, 1));
  }
}

void add_shots(Options& options) {
  const Turn& turn = options.turn;
  const Vec2 from = options.from;
  const double chance = options.chance_from(at_height(from, options.must_head_it ? options.ball.z : 0));
  if (chance == 0) return;
  const PlayerIndex keeper = turn.match.keeper_of(turn.them());
  const Vec2 keeper_pos = keeper == nobody ? turn.our_goal() : turn.match.players[keeper].pos;
  const double dive = turn.tuning.keeper.diving_reach;
  for (const double side : {-1.0, 1.0}) {
    const Vec2 corner = corner_of_their_goal(turn, side);
    const double past_keeper =
        ramp(distance(closest_on_segment(from, corner, keeper_pos), keeper_pos), -dive, 2 * dive);
    options.consider(
        shot_at(turn, corner, ramp(chance, 2, 0)), "shot",
        Score{}.add("chance", options.weights.shot, chance * past_keeper * sight_of_goal(turn, from, corner)));
    if (!turn.match.referee.awaits(RestartKind::FreeKick)) continue;
    Kick dipper = chip_at(turn, from, corner);
    dipper.hang_time = distance(from, corner) / turn.tuning.set_piece.dip_pace;
    options.consider(dipper, "over the wall",
                     Score{}.add("chance", options.weights.shot, std::sqrt(chance) * past_keeper));
  }
}

void add_clearances(Options& options) {
  const Turn& turn = options.turn;
  const Pitch& pitch = turn.match.pitch();
  const Vec2 from = options.from;
  const double trouble = danger_at(turn, from) * (1 - space_at(turn, from));
  for (const double wing : {-1.0, 1.0}) {
    const Vec2 upfield =
        pitch.kept_inside({from.x + turn.forward() * pitch.length / 2, wing * pitch.width / 3}, pitch.area_length);
    Kick kick = lob_to(turn, from, upfield, nobody).kick;
    kick.kind = TouchKind::Clearance;
    const double clear = gets_away(turn, from, moved_towards(from, upfield, options.weights.dribble_range));
    options.consider(kick, "clearance", Score{}.add("out of trouble", options.weights.clearance, trouble * clear));
  }
}

// There is nothing to weigh: a keeper who could work out the best side would save it.
BallChoice penalty(Turn& turn) {
  const bool down_the_middle = turn.random.chance(turn.tuning.set_piece.down_the_middle);
  const double side = turn.random.chance(0.5) ? 1 : -1;
  const double power = turn.random.uniform(0.6, 1);
  return {shot_at(turn, corner_of_their_goal(turn, down_the_middle ? 0 : side), power)};
}

BallChoice best_option(Turn& turn, Vec3 ball) {
  const Referee& referee = turn.match.referee;
  if (referee.awaits(RestartKind::Penalty)) return penalty(turn);
  const bool dead_ball = turn.index == turn.match.taker();
  Options options{turn, ball};
  if (!dead_ball && !options.must_head_it) add_dribbles(options);
  if (turn.index == turn.match.carry.player) add_dodges(options);
  add_passes(options);
  if (!dead_ball || referee.awaits(RestartKind::FreeKick)) add_shots(options);
  add_clearances(options);
  return options.best();
}

bool time_to_decide(const Turn& turn) {
  const Mind& mind = turn.mind;
  const Tick since = turn.match.tick - mind.chose_at;
  if (std::holds_alternative<Control>(mind.choice.play)) return since >= turn.level.think_every.ticks();
  return since >= kick_commitment || turn.match.last_touch.tick > mind.chose_at;
}

}  // namespace

const BallChoice& decide(Turn& turn, Vec3 ball) {
  BallChoice& choice = turn.mind.choice;
  if (!time_to_decide(turn) || turn.me().action.is<Kick>()) return choice;
  choice = best_option(turn, ball);
  turn.mind.chose_at = turn.match.tick;
  if (Kick* kick = std::get_if<Kick>(&choice.play)) {
    const double composure =
        turn.index == turn.match.taker() ? turn.match.tuning(turn.me()).kick.dead_ball_error.value : 1;
    const Vec2 line = rotated((kick->target - ball).xy(), turn.random.bell(radians(turn.level.aim_error * composure)));
    kick->target = at_height(ball.xy() + line, kick->target.z);
  }
  return choice;
}

Status play_the_ball(Turn& turn) {
  const BallChoice& choice = decide(turn, turn.match.ball.now().pos);
  turn.intent = {.move = choice.carry, .sprint = choice.sprint, .play = choice.play};
  return Status::Running;
}

}  // namespace toepoke
