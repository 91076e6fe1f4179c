#include "ai/outfield_tree.hpp"

#include "ai/carrier.hpp"
#include "ai/meeting.hpp"
#include "ai/off_the_ball.hpp"
#include "ai/pressing.hpp"
#include "core/scalar.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

bool i_have_it(const Turn& turn) {
  return turn.has_control() && !turn.match.plays_for(turn.match.carry.player, turn.them()) &&
         !may_not_touch_again(turn.match, turn.index);
}
bool we_have_it(const Turn& turn) { return turn.match.outlook.control[turn.us()] && !turn.has_control(); }
bool they_have_it(const Turn& turn) { return turn.match.outlook.control[turn.them()]; }
bool we_will_win_it(const Turn& turn) { return turn.match.plays_for(turn.match.outlook.first, turn.us()); }
bool not_reacted_yet(const Turn& turn) { return turn.match.tick < turn.plan.reacts_at; }

bool both_sides_are_on_it(const Turn& turn) {
  const Outlook& outlook = turn.match.outlook;
  return turn.match.carry.player == nobody && turn.match.taker() == nobody &&
         std::ranges::all_of(both_sides, [&](Side side) {
           const PlayerIndex first = outlook.designated[side];
           return first != nobody && outlook.time_to_ball[first].range <= turn.tuning.defence.contested_within;
         });
}

bool my_turn_to_go(const Turn& turn) {
  const Match& match = turn.match;
  const PlayerIndex first = match.outlook.first;
  const bool keepers_ball =
      first == match.keeper_of(turn.us()) &&
      match.may_handle(match.players[first], match.ball.in(match.outlook.time_to_ball[first].sprinting).pos.xy());
  return turn.index == turn.plan.chaser && match.taker() == nobody && !keepers_ball && !our_shot_is_flying(turn);
}

Status carry_on(Turn& turn) {
  turn.intent.move = turn.mind.last_move;
  turn.intent.sprint = turn.me().sprinting;
  return Status::Running;
}

bool within_tackling_range(const Turn& turn) { return turn.time_to_ball().range <= turn.tuning.defence.tackle_range; }

// The nearer his own goal, the less ground he can afford to give.
Tick tackle_delay(const Turn& turn) {
  const double room =
      ramp(distance(turn.ball(), turn.our_goal()), turn.match.pitch().area_length, turn.match.pitch().length * 2 / 3);
  return to_ticks(turn.level.tackle_delay * mix(turn.tuning.defence.last_ditch, 1, room));
}

// If the ball comes loose to him on the way, he takes it away from its carrier.
void press(Turn& turn, double stand_off) {
  const Player& carrier = turn.match.players[turn.match.outlook.designated[turn.them()]];
  const bool sprint = turn.me().stamina > turn.level.presses_above;
  turn.intent = {.move = close_down(turn, stand_off, sprint),
                 .sprint = sprint,
                 .play = Control{unit(turn.me().pos - carrier.pos)}};
}

bool decides_to_slide(Turn& turn) {
  const auto slide = slide_that_is_on(turn);
  if (!slide || !turn.random.chance(turn.level.slide_rate * tick_seconds)) return false;
  turn.intent.play = Slide{*slide};
  return true;
}

// He stays on his feet, unless the ball is running past him.
Status jockey(Turn& turn) {
  press(turn, turn.tuning.defence.jockey_off);
  const Vec2 to_me = unit(turn.me().pos - turn.ball());
  const bool going_past = std::abs(cross(to_me, turn.match.ball.now().vel.xy())) > turn.tuning.defence.going_past;
  if (going_past) decides_to_slide(turn);
  return Status::Running;
}

Status tackle(Turn& turn) {
  press(turn, turn.tuning.defence.stand_off);
  if (!poke_is_on(turn)) return decides_to_slide(turn) ? Status::Done : Status::Running;
  turn.intent.play = Poke{};
  return Status::Done;
}

}  // namespace

Status go_for_the_ball(Turn& turn) {
  const TimeToBall& time = turn.time_to_ball();
  const bool sprint =
      time.running != time.sprinting && balance_of(turn.match, turn.index) <= turn.tuning.meeting.sprint_within;
  const Tick meeting = choose_meeting(turn, unit(turn.their_goal() - turn.ball()), sprint);
  if (time.seconds() <= turn.tuning.carrier.plans_within)
    turn.intent.play = decide(turn, turn.match.ball.in(meeting).pos).play;
  turn.intent.sprint = sprint;
  turn.intent.move = run_to_meet(turn, meeting, sprint);
  return Status::Running;
}

Tree<Turn> outfield_tree() {
  // clang-format off
  return TreeBuilder<Turn>{}
      .selector("outfield")
        .sequence("I have it").when("ball control", i_have_it).act("play the ball", play_the_ball).end()
        .sequence("caught out").when("has not reacted yet", not_reacted_yet).act("carry on", carry_on).end()
        .sequence("it is contested").when("both sides are on it", both_sides_are_on_it)
          .selector("scrap")
            .sequence("get stuck in").when("my turn", my_turn_to_go).act("go for the ball", go_for_the_ball).end()
            .act("keep away", hold_the_shape)
          .end()
        .end()
        .sequence("a team-mate has it").when("our control", we_have_it).act("offer a pass", offer_a_pass).end()
        .sequence("an opponent has it").when("their control", they_have_it)
          .selector("defend")
            .sequence("win it back").when("my turn", my_turn_to_go).when("in range", within_tackling_range)
              .wait("jockey", tackle_delay, jockey).act("tackle", tackle)
            .end()
            .sequence("press").when("my turn", my_turn_to_go).act("close down", jockey).end()
            .act("mark up", mark_up)
          .end()
        .end()
        .selector("nobody has it")
          .sequence("chase").when("my turn", my_turn_to_go).act("go for the ball", go_for_the_ball).end()
          .sequence("expect it").when("we will win it", we_will_win_it).act("offer a pass", offer_a_pass).end()
          .act("mark up", mark_up)
        .end()
      .end()
      .build();
  // clang-format on
}

}  // namespace toepoke
