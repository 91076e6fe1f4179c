#include "ai/keeper/keeper_tree.hpp"

#include "ai/attack/carrier.hpp"
#include "ai/keeper/shot_stopping.hpp"
#include "ai/loose_ball.hpp"
#include "core/scalar.hpp"
#include "match/referee/set_piece.hpp"
#include "skills/meeting.hpp"

namespace toepoke {
namespace {

constexpr double ease_in = 0.9;  // m

bool in_my_hands(const Turn& turn) { return turn.match.held_by == turn.index; }

bool at_my_feet(const Turn& turn) {
  return turn.has_control() && !turn.match.may_handle(turn.me(), turn.ball()) &&
         !may_not_touch_again(turn.match, turn.index);
}

bool kick_is_coming(const Turn& turn) {
  if (!turn.match.plays_for(turn.match.carry.player, turn.them())) return false;
  const bool can_smother = turn.time_to_ball().range < 2 * turn.tuning.keeper.standing_reach;
  return turn.match.players[turn.match.carry.player].action.is<Kick>() && !can_smother;
}

bool called_out(const Turn& turn) {
  return turn.match.tick - turn.mind.called_out_at < turn.tuning.keeper.called_for.ticks() &&
         turn.match.outlook.control[turn.them()];
}

double roaming(const Turn& turn) {
  return turn.me().trait == Trait::SweeperKeeper ? turn.tuning.traits.sweeper_comes.value : 1;
}

// To come for a cross and not get there is to give a goal away.
bool stays_for_the_cross(const Turn& turn) {
  const KeeperTuning& tuning = turn.tuning.keeper;
  const PastTouch& touch = turn.match.last_touch;
  const double comes_for = tuning.claims_within * roaming(turn) + tuning.in_two_minds * turn.mind.shot.misjudgement.y;
  return touch.kind == TouchKind::Lob && turn.match.plays_for(touch.player, turn.them()) &&
         distance(turn.first_meeting().xy(), turn.our_goal()) > comes_for &&
         to_seconds(their_first_touch(turn) - turn.time_to_ball().sprinting) < tuning.sure_by;
}

bool mine_to_claim(const Turn& turn) {
  const Match& match = turn.match;
  const KeeperTuning& tuning = turn.tuning.keeper;
  const Vec2 meeting = turn.first_meeting().xy();
  if (match.taker() != nobody || turn.is_team_mate(match.carry.player)) return false;
  if (match.carry.player != nobody) {
    // He sets off sooner at a man who is running in on goal.
    const double closing = at_least(dot(match.carry.vel, unit(turn.our_goal() - turn.ball())), 0);
    const bool near_enough = turn.time_to_ball().range < tuning.smothers_within + closing * tuning.closes_down;
    return called_out(turn) || (near_enough && match.may_handle(turn.me(), turn.ball()));
  }
  if (match.outlook.first != turn.index || stays_for_the_cross(turn)) return false;
  // A ball that is flying well wide is left until it has come back off the wall.
  const bool flying_at_the_line = match.ball.now().vel.x * match.attacks(turn.us()) < -tuning.leaves_faster_than;
  if (flying_at_the_line && std::abs(meeting.y) > match.pitch().goal_width / 2 + tuning.leaves_beyond) return false;
  if (match.pitch().is_out(meeting) || may_not_touch_again(match, turn.index)) return false;
  const bool far_out = !within(meeting, turn.our_goal(), match.pitch().area_length / 2);
  if (far_out && their_first_touch(turn) < turn.time_to_ball().sprinting) return false;
  if (match.pitch().in_area(meeting, -match.attacks(turn.us()))) return true;
  const bool within_bounds =
      within(meeting, turn.our_goal(), match.pitch().area_length + tuning.sweeps * roaming(turn));
  return within_bounds && balance_of(match, turn.index) > tuning.sure_by / roaming(turn);
}

Status claim(Turn& turn) {
  if (!turn.match.may_handle(turn.me(), turn.first_meeting().xy())) return go_for_the_ball(turn);
  if (turn.match.carry.player == nobody) turn.mind.shout = Shout::LeaveIt;
  turn.intent = {.move = run_to_meet(turn, turn.time_to_ball().sprinting, true), .sprint = true, .play = Catch{}};
  return Status::Running;
}

double depth_for(const Turn& turn, double range) {
  const KeeperTuning& tuning = turn.tuning.keeper;
  const Pitch& pitch = turn.match.pitch();
  const double long_shot = turn.skills.senses.shooting_range;
  const double depth =
      range < long_shot
          ? mix(tuning.near_depth, tuning.set_depth, ramp(range, pitch.area_length, 2 * pitch.area_length))
          : mix(tuning.set_depth, tuning.far_depth * roaming(turn), ramp(range, long_shot, pitch.length));
  return at_most(depth, range / 2);
}

// He stands where both posts look equally far round from the ball.
Status narrow_the_angle(Turn& turn) {
  const Match& match = turn.match;
  const Outlook& outlook = match.outlook;
  const bool theirs_next = match.plays_for(outlook.first, turn.them());
  const Vec2 ball = match.ball.in(theirs_next ? outlook.time_to_ball[outlook.first].sprinting : 0).pos.xy();
  const Vec2 half_goal{0, match.pitch().goal_width / 2};
  const double to_left = distance(ball, turn.our_goal() + half_goal);
  const double to_right = distance(ball, turn.our_goal() - half_goal);
  const Vec2 on_the_line = turn.our_goal() + half_goal * ((to_right - to_left) / (to_right + to_left));
  // From a tight angle there is less to narrow, and more to lose to a ball across him.
  const double face_on = std::abs(unit(ball - on_the_line).x);
  const Vec2 place =
      moved_towards(on_the_line, ball, depth_for(turn, distance(ball, on_the_line)) * mix(0.4, 1, face_on));
  turn.intent = {.move = run_to(turn, match.pitch().kept_inside(place, 1), ease_in),
                 .look = turn.ball() - turn.me().pos};
  return Status::Running;
}

// He stops coming, and edges towards where the kick would go if it were not aimed.
Status read_his_run(Turn& turn) {
  const Vec2 run = turn.match.players[turn.match.carry.player].aim;
  const Vec2 in_line = turn.ball() + run * dot(turn.me().pos - turn.ball(), run);
  const bool at_goal = within(in_line, turn.me().pos, 2 * turn.tuning.keeper.diving_reach);
  const double side_step = turn.tuning.keeper.side_step / turn.match.tuning(turn.me()).movement.run_speed;
  turn.intent = {.move = at_goal ? limited(in_line - turn.me().pos, side_step) : Vec2{},
                 .look = turn.ball() - turn.me().pos};
  return Status::Running;
}

Status stay_down(Turn& turn) {
  turn.intent.play = StayDown{};
  return Status::Running;
}

Status look_upfield(Turn& turn) {
  turn.intent.look = turn.their_goal() - turn.me().pos;
  return Status::Running;
}

Tick recovery(const Turn& turn) { return turn.level.dive_recovery.ticks(); }
Tick a_moment(const Turn& turn) { return turn.tuning.keeper.looks_up.ticks(); }

}  // namespace

Tree<Turn> keeper_tree() {
  // clang-format off
  return TreeBuilder<Turn>{}
      .selector("keeper")
        .sequence("dive").given("only a dive will do", only_a_dive_will_do)
          .act("spring", dive).wait("recover", recovery, stay_down)
        .end()
        .sequence("distribute").when("in my hands", in_my_hands)
          .wait("look up", a_moment, look_upfield).act("play the ball", play_the_ball)
        .end()
        .sequence("play out").when("at my feet", at_my_feet).act("play the ball", play_the_ball).end()
        .sequence("caught out").when("has not reacted yet", has_not_reacted).act("stay set", stay_set).end()
        .sequence("brace").when("he is about to kick", kick_is_coming).act("read his run", read_his_run).end()
        .sequence("save").when("shot coming", shot_is_coming).act("get behind it", get_behind_it).end()
        .sequence("come out").when("mine to claim", mine_to_claim).act("claim it", claim).end()
        .act("narrow the angle", narrow_the_angle)
      .end()
      .build();
  // clang-format on
}

}  // namespace toepoke
