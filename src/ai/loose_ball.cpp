#include "ai/loose_ball.hpp"

#include "ai/attack/carrier.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "skills/meeting.hpp"

namespace toepoke {
namespace {

bool is_running_for_it(const Match& match, PlayerIndex index) {
  const Player& player = match.players[index];
  const Vec2 meeting = match.ball.in(running_time_to_ball(match, index)).pos.xy();
  return dot(player.vel, unit(meeting - player.pos)) > match.tuning(player).movement.run_speed / 2;
}

// A person cannot be counted on to sprint, or to go at all.
bool person_may_not_get_there(const Turn& turn) {
  const Match& match = turn.match;
  const PlayerIndex chaser = turn.plan.chaser;
  if (!turn.plan.people[chaser] || match.outlook.control[turn.us()]) return false;
  // The tackle is his to make, until their man is bearing down on goal with him out of it.
  if (match.outlook.control[turn.them()]) {
    const bool beaten = distance(match.players[chaser].pos, turn.our_goal()) > distance(turn.ball(), turn.our_goal());
    return within(turn.ball(), turn.our_goal(), turn.tuning.defence.helps_within) &&
           (beaten || turn.time_to_ball().range < turn.tuning.defence.tackle_range);
  }
  const TimeToBall& his = match.outlook.time_to_ball[chaser];
  const bool coming_to_him =
      chaser == match.last_touch.receiver || his.seconds() < turn.skills.meeting.full_desire_within;
  return !coming_to_him &&
         (!is_running_for_it(match, chaser) || turn.time_to_ball().sprinting < running_time_to_ball(match, chaser));
}

// Nor can a tired team-mate be counted on to sprint.
bool mate_may_not_get_there(const Turn& turn) {
  const Match& match = turn.match;
  const PlayerIndex chaser = turn.plan.chaser;
  const PlayerIndex rival = match.outlook.designated[turn.them()];
  const bool loose = !match.outlook.control.home && !match.outlook.control.away && chaser != match.last_touch.receiver;
  return loose && rival != nobody && match.players[chaser].stamina < turn.me().stamina &&
         balance_of(match, turn.index) > 0 &&
         running_time_to_ball(match, chaser) > match.outlook.time_to_ball[rival].sprinting;
}

bool doubles_up(const Turn& turn) { return turn.plan.temper.hunting == 1 && turn.match.outlook.control[turn.them()]; }

bool is_going_in(const Turn& turn) {
  const Vec3 last = turn.match.ball.in(BallPath::horizon).pos;
  return turn.match.pitch().in_goal(last, -turn.forward()) &&
         turn.match.ball.ticks_to_goal(turn.match.pitch(), -turn.forward());
}

// It will be out before he gets to it.
bool lets_it_run(const Turn& turn) {
  const Pitch& pitch = turn.match.pitch();
  return !pitch.walls && pitch.is_out(turn.first_meeting().xy()) && !is_going_in(turn);
}

}  // namespace

bool my_turn_to_go(const Turn& turn) {
  const bool mine = turn.index == turn.plan.chaser ||
                    (turn.index == turn.plan.next_nearest &&
                     (doubles_up(turn) || person_may_not_get_there(turn) || mate_may_not_get_there(turn)));
  return mine && turn.match.taker() == nobody && turn.match.tick >= turn.mind.leaves_it_until &&
         !our_shot_is_flying(turn);
}

bool is_hopeless(const Turn& turn) {
  return balance_of(turn.match, turn.index) < -turn.tuning.defence.hopeless &&
         turn.index != turn.match.last_touch.receiver && !is_going_in(turn);
}

Status go_for_the_ball(Turn& turn) {
  const TimeToBall& time = turn.time_to_ball();
  const bool close_race = balance_of(turn.match, turn.index) <= turn.skills.meeting.sprint_within;
  const bool meant_for_him = turn.index == turn.match.last_touch.receiver;
  const bool sprint = running_time_to_ball(turn.match, turn.index) != time.sprinting &&
                      (((close_race || meant_for_him) && !lets_it_run(turn)) || is_going_in(turn));
  const Tick meeting = choose_meeting(turn, unit(turn.their_goal() - turn.ball()), sprint);
  if (time.seconds() <= turn.tuning.carrier.plans_within)
    turn.intent.play = decide(turn, turn.match.ball.in(meeting).pos).play;
  turn.intent.sprint = sprint;
  turn.intent.move = run_to_meet(turn, meeting, sprint);
  return Status::Running;
}

bool claims_it(const Situation& person) {
  const Match& match = person.match;
  const PlayerIndex chaser = person.plan.chaser;
  const bool loose = !match.outlook.control.home && !match.outlook.control.away;
  if (!loose || chaser == nobody || chaser == person.index || chaser == match.last_touch.receiver) return false;
  const double later_by = person.time_to_ball().seconds() - match.outlook.time_to_ball[chaser].seconds();
  return later_by <= person.tuning.defence.leaves_for && balance_of(match, person.index) > 0 &&
         is_running_for_it(match, person.index);
}

}  // namespace toepoke
