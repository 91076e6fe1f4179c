#include "ai/outfield_tree.hpp"

#include "ai/carrier.hpp"
#include "ai/meeting.hpp"
#include "ai/off_the_ball.hpp"
#include "ai/pressing.hpp"

namespace toepoke {
namespace {

bool i_have_it(const Turn& turn) {
  return turn.has_control() && !turn.match.plays_for(turn.match.carry.player, turn.them());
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

// He jockeys for a moment, which is the carrier's chance to see him coming, and then goes in.
Status press(Turn& turn) {
  const DefenceTuning& tuning = turn.tuning.defence;
  Tick& lining_up = turn.mind.lining_up_tackle;
  lining_up = turn.time_to_ball().range <= tuning.tackle_range ? lining_up + 1 : 0;
  const bool jockeying = lining_up <= turn.level.tackle_delay.ticks();

  Intent& intent = turn.intent;
  intent.sprint = turn.me().stamina > turn.level.presses_above;
  intent.move = close_down(turn, jockeying ? tuning.jockey_off : tuning.stand_off, intent.sprint);
  intent.play = Control{unit(turn.me().pos - turn.match.players[turn.match.outlook.designated[turn.them()]].pos)};
  if (jockeying) return Status::Running;
  if (poke_is_on(turn)) {
    intent.play = Poke{};
    lining_up = 0;
  } else if (const auto slide = slide_that_is_on(turn); slide && turn.random.chance(tuning.slide_rate * tick_seconds)) {
    intent.play = Slide{*slide};
    lining_up = 0;
  }
  return Status::Running;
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
            .sequence("close down").when("my turn", my_turn_to_go).act("press and tackle", press).end()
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
