#include "ai/team/jobs.hpp"

#include <algorithm>
#include <utility>

#include "ai/team/cheapest.hpp"
#include "core/scalar.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

// With no keeper, the last man leaves his goal only for a ball that he is sure of or that is upon him, or to meet a
// carrier who is in range with nobody else to beat.
bool guard_must_stay(const TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const Match& match = now.match;
  if (match.setup->mode.keepers || plan.guard == nobody || match.outlook.has_control(plan.guard)) return false;
  const bool sure =
      balance_of(match, plan.guard) > now.tuning.jobs.guard_sure_by || plan.guard == match.last_touch.receiver;
  const Vec2 ball = match.ball.now().pos.xy();
  const bool alone = std::ranges::none_of(team, [&](PlayerIndex index) {
    return index != plan.guard && within(match.players[index].pos, now.our_goal(), distance(ball, now.our_goal()));
  });
  const bool must_meet_him = alone && match.outlook.control[other(now.side)] &&
                             within(ball, now.our_goal(), now.tuning.jobs.guard_meets_within);
  return !sure && !must_meet_him && match.outlook.time_to_ball[plan.guard].range > now.tuning.defence.contested_within;
}

bool they_can_see_our_goal(const TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const Match& match = now.match;
  const Vec2 goal = now.our_goal();
  if (!match.plays_for(match.outlook.first, other(now.side)) || match.taker() != nobody) return false;
  if (!within(plan.focus, goal, now.skills.senses.shooting_range)) return false;
  return std::ranges::none_of(team, [&](PlayerIndex index) {
    const Vec2 pos = match.players[index].pos;
    const double along = closest_fraction(plan.focus, goal, pos);
    return along > 0 && within(mix(plan.focus, goal, along), pos, now.tuning.cover.reach / 2);
  });
}

void keep_a_man_back(TeamPlan& plan, const TeamSituation& now, PlayerIndex index) {
  Duty& duty = plan.duties[index];
  duty.job = Job::Backer;
  const double behind_the_ball = plan.focus.x * now.forward() - now.tuning.jobs.backer_behind;
  const double depth = at_most(duty.anchor.x * now.forward(), at_least(behind_the_ball, plan.back_line));
  duty.anchor = {depth * now.forward(), mix(duty.anchor.y, plan.focus.y / 2, duty.attacking)};
}

void keep_a_man_up(TeamPlan& plan, const TeamSituation& now, PlayerIndex index) {
  Duty& duty = plan.duties[index];
  const Pitch& pitch = now.match.pitch();
  duty.job = Job::Winger;
  const double ahead_of_the_ball =
      at_most(plan.focus.x * now.forward() + now.tuning.jobs.outlet_ahead, plan.their_last_man);
  const Vec2 outlet{at_least(duty.anchor.x * now.forward(), ahead_of_the_ball) * now.forward(),
                    sign_of(now.match.players[duty.fills_in_for].place.y * now.forward()) * pitch.width / 2};
  // With the ball on his own wing, or in their box, he plays like anyone else.
  const double spare = ramp(std::abs(outlet.y - plan.focus.y), pitch.width / 4, pitch.width / 2) *
                       ramp(plan.focus.x * now.forward(), pitch.length / 4, 0);
  duty.anchor = mix(duty.anchor, pitch.kept_inside(outlet, 2 * now.tuning.shape.side_margin), spare);
  duty.defensiveness *= 1 - spare;
}

}  // namespace

void pick_chaser(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const Match& match = now.match;
  const auto& times = match.outlook.time_to_ball;
  const auto from_goal = [&, goal = now.our_goal()](PlayerIndex index) {
    return distance(match.players[index].pos, goal);
  };
  plan.guard = team.size() > 1 ? cheapest(team, plan.people, from_goal) : nobody;
  const PlayerIndex staying = guard_must_stay(plan, now, team) ? plan.guard : nobody;

  PlayerIndex first = nobody;
  PlayerIndex second = nobody;
  for (const PlayerIndex index : team) {
    if (index == staying || may_not_touch_again(match, index)) continue;
    if (first == nobody || times[index].beats(times[first])) {
      second = std::exchange(first, index);
    } else if (second == nobody || times[index].beats(times[second])) {
      second = index;
    }
  }

  const bool passed_over = staying != nobody && first != nobody && times[staying].beats(times[first]);
  plan.chases_because = passed_over ? ChaserReason::LastManStays : ChaserReason::Quickest;

  const PlayerIndex receiver = match.last_touch.receiver;
  const bool meant_for_another =
      receiver != first && std::ranges::count(team, receiver) > 0 && !match.outlook.has_control(first);
  if (meant_for_another && times[receiver].seconds() <= times[first].seconds() + now.skills.meeting.receiver_priority) {
    second = std::exchange(first, receiver);
    plan.chases_because = ChaserReason::MeantForHim;
  }
  plan.chaser = first;
  plan.next_nearest = second;
  const bool leaves_his_post = match.setup->mode.keepers || match.outlook.control[other(now.side)];
  if (plan.guard == first && leaves_his_post) {
    const People busy = first == nobody ? plan.people : People{plan.people}.set(first);
    plan.guard = cheapest(team, busy, from_goal);
  }
}

void give_out_jobs(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const Match& match = now.match;
  plan.goal_is_open = they_can_see_our_goal(plan, now, team);

  for (const PlayerIndex index : team) plan.duties[index].job = Job::None;
  const bool has_people = std::ranges::any_of(team, [&](PlayerIndex index) { return plan.people[index]; });
  if (now.level.roles == 0 || has_people || team.size() < 4) return;

  const auto place_of = [&](PlayerIndex index) { return match.players[plan.duties[index].fills_in_for].place; };
  const PlayerIndex backer = *std::ranges::min_element(
      team, {}, [&](PlayerIndex index) { return place_of(index).x + std::abs(place_of(index).y) / 2; });
  const PlayerIndex winger = *std::ranges::max_element(team, {}, [&](PlayerIndex index) {
    const bool far_side = place_of(index).y * now.forward() * plan.focus.y < 0;
    return place_of(index).x + 2 * std::abs(place_of(index).y) + (far_side ? 0.1 : 0);
  });
  // The coach's own orders come first.
  if (plan.duties[backer].asked == SpotJob::None) keep_a_man_back(plan, now, backer);
  if (winger != backer && plan.duties[winger].asked == SpotJob::None) keep_a_man_up(plan, now, winger);
}

Vec2 guards_place(const JobTuning& tuning, Vec2 goal, Vec2 ball) {
  return moved_towards(goal, ball, at_most(distance(goal, ball) * tuning.guard_depth, tuning.guard_within));
}

}  // namespace toepoke
