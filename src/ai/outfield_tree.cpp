#include "ai/outfield_tree.hpp"

#include <algorithm>

#include "ai/attack/carrier.hpp"
#include "ai/attack/runs.hpp"
#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "ai/defence/tackling.hpp"
#include "ai/footwork.hpp"
#include "ai/loose_ball.hpp"
#include "ai/strategies.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

bool i_have_it(const Turn& turn) {
  return turn.has_control() && !turn.match.plays_for(turn.match.carry.player, turn.them()) &&
         !may_not_touch_again(turn.match, turn.index);
}
bool we_have_it(const Turn& turn) { return turn.match.outlook.control[turn.us()] && !turn.has_control(); }
bool they_have_it(const Turn& turn) { return turn.match.outlook.control[turn.them()]; }
bool not_reacted_yet(const Turn& turn) { return turn.match.tick < turn.plan.reacts_at; }
bool pass_is_coming(const Turn& turn) { return turn.match.tick < turn.mind.expects_it_until; }
bool last_man(const Turn& turn) { return turn.index == turn.plan.guard; }
bool no_keeper_behind_me(const Turn& turn) { return turn.keeps_goal(turn.index); }

// A striker runs on for a pass that a defender would already have given up.
bool we_will_win_it(const Turn& turn) {
  return turn.match.plays_for(turn.match.outlook.first, turn.us()) || (turn.plan.ours && turn.duty().attacking > 0.5);
}

bool both_sides_are_on_it(const Turn& turn) {
  const Outlook& outlook = turn.match.outlook;
  return turn.match.carry.player == nobody && turn.match.taker() == nobody &&
         std::ranges::all_of(both_sides, [&](Side side) {
           const PlayerIndex first = outlook.designated[side];
           return first != nobody && outlook.time_to_ball[first].range <= turn.tuning.defence.contested_within;
         });
}

Status carry_on(Turn& turn) {
  turn.intent.move = turn.mind.last_move;
  turn.intent.sprint = turn.me().sprinting;
  return Status::Running;
}

// He sets off during the passer's wind-up, but not over the offside line.
Status set_off_for_it(Turn& turn) {
  const Vec2 to = turn.mind.expects_it_at;
  const bool would_stray = turn.depth_of(to) > turn.plan.offside_line && !is_on_a_run(turn);
  return is_on_a_run(turn) || would_stray ? carry_on(turn) : go_to(turn, to, true);
}

Status attack(Turn& turn) { return attacking_strategy(turn).play(turn); }
Status defend(Turn& turn) { return defending_strategy(turn).play(turn); }

// clang-format off
void attack_branch(TreeBuilder<Turn>& tree) {
  tree.selector("help him")
        .sequence("expect it").when("pass coming", pass_is_coming).act("set off for it", set_off_for_it).end()
        .sequence("set piece").when("in the routine", is_in_the_routine).act("attack his mark", attack_his_mark).end()
        .sequence("run").when("on a run", is_on_a_run).act("make the run", make_the_run).end()
        .sequence("go back").when("strayed too long", has_strayed).act("back to my place", keep_the_shape).end()
        .act("offer a pass", attack)
      .end();
}

void defence_branch(TreeBuilder<Turn>& tree) {
  tree.selector("stop him")
        .sequence("press").when("my turn", my_turn_to_go).act("close down", jockey).end()
        .sequence("keep goal").when("no keeper behind me", no_keeper_behind_me).act("guard the goal", guard_the_goal).end()
        .sequence("cover the goal").when("he can see it", could_block_the_shot).act("block the shot", block_the_shot).end()
        .sequence("recover").when("near and wrong side", is_near_the_ball_and_wrong_side).act("get goal-side", get_goal_side).end()
        .act("mark and cover", defend)
      .end();
}
// clang-format on

bool worth_chasing(const Turn& turn) { return my_turn_to_go(turn) && !is_hopeless(turn); }

}  // namespace

Tree<Turn> outfield_tree() {
  TreeBuilder<Turn> tree;
  // clang-format off
  tree.selector("outfield")
        .sequence("I have it").when("ball control", i_have_it).act("play the ball", play_the_ball).end()
        .sequence("beaten").when("wrong-footed", is_wrong_footed).act("find his feet", find_his_feet).end()
        .sequence("caught out").when("has not reacted yet", not_reacted_yet).act("carry on", carry_on).end()
        .sequence("it is contested").when("both sides are on it", both_sides_are_on_it)
          .selector("scrap")
            .sequence("get stuck in").when("my turn", my_turn_to_go).act("go for the ball", go_for_the_ball).end()
            .sequence("stay back").when("last man", last_man).act("guard the goal", guard_the_goal).end()
            .act("keep away", keep_away)
          .end()
        .end()
        .sequence("a team-mate has it").when("our control", we_have_it).include(attack_branch).end()
        .sequence("an opponent has it").when("their control", they_have_it)
          .selector("defend")
            .sequence("win it back").when("my turn", my_turn_to_go).when("in range", within_tackling_range)
              .wait("jockey", tackle_delay, jockey).wait("lunge", wind_up, lunge).act("tackle", tackle)
            .end()
            .include(defence_branch)
          .end()
        .end()
        .selector("nobody has it")
          .sequence("chase").when("mine to win", worth_chasing).act("go for the ball", go_for_the_ball).end()
          .sequence("as if we had it").when("we will win it", we_will_win_it).include(attack_branch).end()
          .sequence("as if they had it").include(defence_branch).end()
        .end()
      .end();
  // clang-format on
  return tree.build();
}

}  // namespace toepoke
