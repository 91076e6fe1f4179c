#include "ai/defence/tackling.hpp"

#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "skills/pressing.hpp"

namespace toepoke {
namespace {

constexpr double poke_lands_in = 0.1;  // s

// Whether the ball has been played since he last took it in.
bool is_fooled(const Turn& turn) {
  return !within(turn.mind.glimpse.vel, turn.match.ball.now().vel.xy(), turn.tuning.defence.going_past);
}

// Deep in their own half they are let be for a while, by a side that does not press.
double standing_off(const Turn& turn) {
  const JobTuning& tuning = turn.tuning.jobs;
  const bool dawdling = within(turn.match.ball.now().vel, {}, 1);
  if (dawdling || turn.match.tick - turn.plan.changed_hands_at > tuning.loses_patience.ticks()) return 0;
  const double up_the_pitch = turn.depth_of(turn.ball()) / turn.match.pitch().length + 0.5;
  const double line = rated(tuning.press_line, turn.plan.temper.style.pressing, turn.tuning.style.pressing);
  return tuning.stands_off * ramp(up_the_pitch, line, line + 0.1);
}

// Far from goal it is enough to stop him going forward, and diving in at a man who is settling is how to be beaten.
double containing(const Turn& turn) {
  const DefenceTuning& tuning = turn.tuning.defence;
  const Pitch& pitch = turn.match.pitch();
  const bool settling =
      turn.match.carry.player == nobody || turn.match.tick - turn.plan.trapped_at < tuning.contains_for.ticks();
  const double safe = ramp(distance(turn.ball(), turn.our_goal()), pitch.length / 4, pitch.length * 0.4);
  return settling ? rated(tuning.contains_at, -turn.plan.temper.style.pressing, turn.tuning.style.pressing) * safe : 0;
}

bool is_running_at_him(const Turn& turn, const Player& carrier) {
  const Vec2 to_him = turn.me().pos - turn.ball();
  const double half_pace = turn.match.tuning(carrier).movement.run_speed / 2;
  return turn.match.plays_for(turn.match.carry.player, turn.them()) &&
         within(to_him, {}, 2 * turn.tuning.defence.tackle_range) && dot(carrier.vel, unit(to_him)) > half_pace &&
         dot(carrier.vel, unit(turn.our_goal() - turn.ball())) > half_pace;
}

// If the ball comes loose to him on the way he takes it; or, in front of his own goal, gets rid of it.
void press(Turn& turn, double stand_off) {
  const Player& carrier = turn.match.players[turn.match.outlook.designated[turn.them()]];
  const bool sprint = turn.me().stamina >
                      turn.level.presses_above * (1 - at_least(danger_at(turn, turn.ball()), turn.plan.temper.hunting));
  turn.intent = {.move = close_down(turn, stand_off, sprint),
                 .sprint = sprint,
                 .play = Control{unit(turn.me().pos - carrier.pos)}};
  if (!is_running_at_him(turn, carrier)) return;
  // He shows him one side, and cannot go backwards as fast as the other comes forwards.
  const Vec2 way = unit(carrier.vel);
  // With an open goal behind him, he stays in the way of that.
  const bool open_goal = !turn.match.setup->mode.keepers;
  const Vec2 spot = open_goal ? moved_towards(turn.ball(), turn.our_goal(), stand_off)
                              : turn.ball() + way * stand_off + left_of(way) * turn.mind.lean;
  Vec2 step = relative_to(limited(spot - turn.me().pos, 1), way);
  step.x = at_most(step.x, turn.tuning.defence.backs_off);
  turn.intent.move = turned_by(step, way);
  turn.intent.sprint = false;
}

// From the ball: ahead along the way that he thinks it is going, and to its left.
Vec2 where_he_stands(const Turn& turn) { return relative_to(turn.me().pos - turn.ball(), unit(turn.mind.glimpse.vel)); }

// As a share of the longest time. A turn as they meet leaves him on the wrong foot, where sooner he would have
// adjusted.
double sold_by_a_turn(const Turn& turn, const Player& carrier) {
  const DefenceTuning& tuning = turn.tuning.defence;
  const PastTouch& touch = turn.match.last_touch;
  const Vec2 was_going = turn.mind.glimpse.vel;
  if (touch.tick != turn.match.tick || touch.kind != TouchKind::Dribble ||
      !is_a_turn(tuning, was_going, touch.vel.xy()))
    return 0;
  const bool to_his_side = cross(was_going, touch.vel.xy()) * where_he_stands(turn).y > 0;
  return (to_his_side ? tuning.guessed_right.value : 1) * (carrier.action.is<Dodge>() ? tuning.dodge_sells.value : 1);
}

// He has leaned too far, for a turn that never came.
bool has_left_the_door_open(const Turn& turn, const Player& carrier) {
  const DefenceTuning& tuning = turn.tuning.defence;
  const Vec2 stands = where_he_stands(turn);
  return stands.y * sign_of(turn.mind.lean) > tuning.open_door && std::abs(turn.mind.lean) > tuning.open_door &&
         stands.x < tuning.sold_within / 2 && is_running_at_him(turn, carrier);
}

double how_badly_sold(const Turn& turn, const Player& carrier) {
  if (where_he_stands(turn).x <= 0) return 0;
  if (const double sold = sold_by_a_turn(turn, carrier); sold > 0) return sold;
  return has_left_the_door_open(turn, carrier) ? 1 : 0;
}

void watch_the_carrier(Turn& turn) {
  const DefenceTuning& tuning = turn.tuning.defence;
  const Match& match = turn.match;
  if (!match.plays_for(match.carry.player, turn.them()) || !within(turn.me().pos, turn.ball(), tuning.sold_within))
    return;
  if (match.tick < turn.mind.sold_until + tuning.wary_for.ticks()) return;
  const Player& carrier = match.players[match.carry.player];
  const double edge = (carrier.ratings.control - turn.me().ratings.tackling) / 2;
  if (const double sold = how_badly_sold(turn, carrier); sold > 0)
    turn.mind.sold_until = match.tick + to_ticks(sold * rated(tuning.sold_for, edge, tuning.duel_spread));
}

bool decides_to_slide(Turn& turn) {
  const DefenceTuning& tuning = turn.tuning.defence;
  const Glimpse& seen = turn.mind.glimpse;
  const Vec2 ball = seen.pos + seen.vel * turn.skills.pressing.slide_lead;
  if (!within_a_slide(turn, ball) || turn.match.ball.now().pos.z > turn.match.pitch().ball_radius) return false;

  double readiness = turn.me().trait == Trait::HardMan ? turn.tuning.traits.hard_man_slides.value : 1;
  if (carrier_is_in_the_way(turn, ball, turn.skills.pressing.slide_lead)) {
    // Only a man with nothing to lose goes through the back of another.
    const bool costly = turn.me().booked || turn.match.pitch().in_area(ball, -turn.forward());
    readiness *= tuning.rashness * (costly ? tuning.second_thoughts.value : 1);
  }
  if (!turn.random.chance(readiness * turn.level.slide_rate * tick_seconds)) return false;
  turn.intent.play = Slide{unit(ball - turn.me().pos)};
  return true;
}

bool thinks_a_poke_is_on(const Turn& turn) {
  if (!is_fooled(turn)) return poke_is_on(turn);
  const Glimpse& seen = turn.mind.glimpse;
  return within(seen.pos + seen.vel * poke_lands_in, turn.me().pos + turn.me().vel * poke_lands_in,
                turn.match.tuning(turn.me()).outlook.reach);
}

}  // namespace

void keep_an_eye_on_the_ball(Turn& turn) {
  watch_the_carrier(turn);
  Glimpse& seen = turn.mind.glimpse;
  const bool too_recent = turn.match.tick - turn.match.last_touch.tick < turn.level.aim_lag.ticks();
  if (too_recent && seen.at == turn.match.tick - 1) {
    seen = {seen.pos + seen.vel * tick_seconds, seen.vel, turn.match.tick};
  } else {
    seen = {turn.ball(), turn.match.ball.now().vel.xy(), turn.match.tick};
  }
  if (turn.index != turn.plan.chaser) {
    turn.mind.lean = 0;
    return;
  }
  // Drawn before he is in range, so that they hold for the whole duel.
  if (!within_tackling_range(turn)) turn.mind.patience = patience_for_a_tackle(turn.tuning.defence, turn.random);
  if (turn.mind.lean == 0) turn.mind.lean = turn.random.bell(turn.tuning.defence.leans);
}

bool is_wrong_footed(const Turn& turn) { return turn.match.tick < turn.mind.sold_until; }

Status find_his_feet(Turn& turn) {
  turn.intent = {.look = turn.ball() - turn.me().pos, .mood = Mood::Lunging};
  return Status::Running;
}

bool within_tackling_range(const Turn& turn) { return turn.time_to_ball().range <= turn.tuning.defence.tackle_range; }

// The nearer his own goal, the less ground he can afford to give.
Tick tackle_delay(const Turn& turn) {
  const Pitch& pitch = turn.match.pitch();
  const double room = ramp(distance(turn.ball(), turn.our_goal()), pitch.area_length, pitch.length * 2 / 3);
  const double by_style = rated(1, -turn.plan.temper.style.pressing, turn.tuning.style.pressing);
  return to_ticks(turn.level.tackle_delay * turn.mind.patience * by_style *
                  mix(turn.tuning.defence.last_ditch, 1, room) * (1 - turn.plan.temper.hunting));
}

Tick wind_up(const Turn& turn) { return turn.level.wind_up.ticks(); }

// He stays on his feet, unless the ball is running past him.
Status jockey(Turn& turn) {
  press(turn, turn.tuning.defence.jockey_off +
                  at_least(standing_off(turn), containing(turn)) * (1 - turn.plan.temper.hunting));
  const bool going_past =
      std::abs(cross(unit(turn.me().pos - turn.ball()), turn.mind.glimpse.vel)) > turn.tuning.defence.going_past;
  if (going_past && turn.match.carry.player != nobody) decides_to_slide(turn);
  return Status::Running;
}

Status lunge(Turn& turn) {
  press(turn, turn.skills.pressing.stand_off);
  turn.intent.mood = Mood::Lunging;
  return Status::Running;
}

Status tackle(Turn& turn) {
  press(turn, turn.skills.pressing.stand_off);
  if (!thinks_a_poke_is_on(turn)) return decides_to_slide(turn) ? Status::Done : Status::Running;
  turn.intent.play = Poke{};
  return Status::Done;
}

double patience_for_a_tackle(const DefenceTuning& tuning, Random& random) {
  return random.uniform(1 - tuning.delay_spread, 1 + tuning.delay_spread);
}

}  // namespace toepoke
