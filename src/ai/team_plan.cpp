#include "ai/team_plan.hpp"

#include "ai/shape.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

bool takes_part(const Player& player, Side side) { return player.side == side && !player.keeper() && !player.still; }

PlayerIndex pick_chaser(const Match& match, Side side, const MeetingTuning& tuning) {
  const auto& times = match.outlook.time_to_ball;
  PlayerIndex first = nobody;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    if (!takes_part(match.players[index], side) || may_not_touch_again(match, index)) continue;
    if (first == nobody || times[index].beats(times[first])) first = index;
  }
  const PlayerIndex receiver = match.last_touch.receiver;
  if (receiver == nobody || !takes_part(match.players[receiver], side) || match.outlook.has_control(first))
    return first;
  return times[receiver].seconds() <= times[first].seconds() + tuning.receiver_priority ? receiver : first;
}

// The most dangerous opponent is picked up first, by whoever's anchor is nearest him.
void share_out_marking(TeamPlan& plan, const Match& match, Side side, const DefenceTuning& tuning) {
  PerPlayer<PlayerIndex> opponents;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const bool on_the_ball = index == match.outlook.designated[other(side)];
    if (takes_part(match.players[index], other(side)) && !on_the_ball) opponents.push_back(index);
  }
  const Vec2 goal = match.goal_defended_by(side);
  std::ranges::sort(opponents, {},
                    [&](PlayerIndex index) { return std::pair{distance(match.players[index].pos, goal), index}; });

  for (const PlayerIndex opponent : opponents) {
    Duty* nearest = nullptr;
    double range = tuning.zone;
    for (PlayerIndex index = 0; index < match.players.size(); ++index) {
      Duty& duty = plan.duties[index];
      if (!takes_part(match.players[index], side) || index == plan.chaser || duty.marks != nobody) continue;
      if (!within(duty.anchor, match.players[opponent].pos, range)) continue;
      nearest = &duty;
      range = distance(duty.anchor, match.players[opponent].pos);
    }
    if (nearest) nearest->marks = opponent;
  }
}

void notice_surprises(TeamPlan& plan, const Match& match, Side side, const Level& level) {
  constexpr double same_way = 0.85;  // a cosine: about 30 degrees
  const PastTouch& touch = match.last_touch;
  const Vec2 going = unit(match.ball.now().vel.xy());
  const bool theirs = touch.tick == match.tick && match.plays_for(touch.player, other(side));
  const bool dribble = touch.kind == TouchKind::Dribble || touch.kind == TouchKind::Trap;
  // A man who has just been fooled is watching for it, or a zigzag would freeze a whole team.
  const bool fooled =
      dot(going, plan.ball_was_going) < same_way && match.tick >= plan.reacts_at + level.reaction.ticks();
  if (theirs && (!dribble || fooled)) plan.reacts_at = match.tick + level.reaction.ticks();
  plan.ball_was_going = going;
}

}  // namespace

void update_plan(TeamPlan& plan, const Match& match, Side side, const AiTuning& tuning, const Level& level) {
  plan.chaser = pick_chaser(match, side, tuning.meeting);
  plan.duties.clear();
  const TeamShape shape{match, side, tuning.shape};
  for (const Player& player : match.players) {
    plan.duties.push_back(takes_part(player, side) ? Duty{shape.anchor(player), shape.attacking(player.role)} : Duty{});
  }
  share_out_marking(plan, match, side, tuning.defence);
  notice_surprises(plan, match, side, level);
}

}  // namespace toepoke
