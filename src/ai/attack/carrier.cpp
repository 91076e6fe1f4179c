#include "ai/attack/carrier.hpp"

#include "ai/attack/dribbles.hpp"
#include "ai/attack/options.hpp"
#include "ai/attack/passes.hpp"
#include "ai/attack/shots.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "skills/kicks.hpp"

namespace toepoke {
namespace {

void add_clearances(Options& options) {
  const Turn& turn = options.turn;
  const Pitch& pitch = turn.match.pitch();
  const Vec2 from = options.from;
  const double trouble = danger_at(turn, from) * (1 - space_at(turn, from));
  const auto add = [&](std::string_view name, const Kick& kick) {
    const Vec2 way = unit(kick.target.xy() - from);
    const double clear =
        gets_away(turn, from, from + way * options.weights.dribble_range) * options.past_the_hound(kick);
    // It is easier to help a ball on than to send it back where it came from.
    const double run_speed = turn.match.tuning(turn.me()).movement.run_speed;
    options.consider(
        kick, name,
        Score{}
            .add("out of trouble", options.weights.clearance, trouble * clear)
            .add("steady", options.weights.steady, trouble * ramp(dot(way, turn.me().vel), -run_speed, run_speed)));
  };
  for (const double wing : {-1.0, 1.0}) add("clearance", clearance_from(turn, from, wing));

  if (pitch.walls && options.hound && std::abs(from.y) < pitch.width / 4) {
    for (const double wing : {-1.0, 1.0})
      add("into the wall",
          clearance_to(turn, from, {from.x + turn.forward() * pitch.width / 8, wing * pitch.width / 2}));
  }

  const double from_the_line = turn.depth_of(from) + pitch.length / 2;
  if (pitch.walls || from_the_line > pitch.area_length * 0.7 || turn.index == turn.match.taker()) return;
  const Vec2 behind =
      turn.our_goal() + Vec2{-turn.forward() * pitch.goal_depth, from.y + sign_of(from.y) * pitch.goal_width * 1.5};
  add("put it behind", clearance_to(turn, from, behind));
}

void add_routine(Options& options) {
  const Turn& turn = options.turn;
  if (!turn.plan.delivery) return;
  options.consider(deliver(turn, options.from, *turn.plan.delivery), name_of(turn.plan.routine, routine_names),
                   Score{}.add("the routine", turn.tuning.set_piece.routine, 1));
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
  if (turn.index == turn.match.carry.player) add_tricks(options);
  if (dead_ball) add_routine(options);
  add_passes(options);
  if (!dead_ball || referee.awaits(RestartKind::FreeKick)) add_shots(options);
  add_clearances(options);
  return options.choose();
}

bool is_bursting(const Turn& turn) {
  const Mind& mind = turn.mind;
  return mind.choice.bursts_to && turn.index == turn.match.carry.player &&
         turn.match.tick - mind.chose_at < turn.tuning.carrier.burst.ticks();
}

bool time_to_decide(const Turn& turn) {
  const Mind& mind = turn.mind;
  const Tick since = turn.match.tick - mind.chose_at;
  if (mind.choice.bursts_to) return !is_bursting(turn);
  const bool dribbling = std::holds_alternative<Control>(mind.choice.play);
  if (turn.has_fresh_advice() && (dribbling || !mind.choice.advised)) return true;
  if (dribbling) {
    if (mind.choice.advised && turn.plan.advice.player == turn.index && turn.match.tick < turn.plan.advice.until)
      return false;
    // He looks twice as often with a man upon him, or he would miss the moment to beat him.
    const Tick every = turn.level.think_every.ticks();
    return since >= every ||
           (since >= every / 2 && turn.match.room_from(turn.them(), turn.ball()) < turn.tuning.carrier.takes_on_within);
  }
  return since >= turn.tuning.carrier.commits_for.ticks() || turn.match.last_touch.tick > mind.chose_at;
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
  if (choice.bursts_to && turn.match.last_touch.tick > turn.mind.chose_at) {
    turn.intent.move = unit(*choice.bursts_to - turn.ball());
    turn.intent.play = Control{turn.intent.move};
  }
  return Status::Running;
}

}  // namespace toepoke
