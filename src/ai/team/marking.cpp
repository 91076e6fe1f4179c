#include "ai/team/marking.hpp"

#include "ai/team/jobs.hpp"
#include "core/assignment.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// From 0 to 1.
double danger_of(const TeamSituation& now, Vec2 place) {
  const Pitch& pitch = now.match.pitch();
  return ramp(distance(place, now.our_goal()), pitch.length / 2, pitch.area_length);
}

void share_out_opponents(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  PerPlayer<PlayerIndex> markers;
  for (const PlayerIndex index : team) {
    plan.duties[index].marks = nobody;
    if (excuse_from_marking(plan, now, index).empty()) markers.push_back(index);
  }
  PerPlayer<PlayerIndex> men;
  for (const PlayerIndex index : now.outfield_of(other(now.side))) {
    if (reason_to_leave(plan, now, index).empty()) men.push_back(index);
  }

  // Each also has the job of marking nobody, which costs nothing.
  Costs costs{.workers = markers.size(), .jobs = men.size() + markers.size()};
  for (int man = 0; man < men.size(); ++man) {
    for (int marker = 0; marker < markers.size(); ++marker)
      costs.of[marker][man] = cost_of_marking(plan, now, markers[marker], men[man]).total();
  }
  const auto jobs = cheapest_assignment(costs);
  for (int marker = 0; marker < markers.size(); ++marker) {
    if (jobs[marker] < men.size()) plan.duties[markers[marker]].marks = men[jobs[marker]];
  }
}

void take_his_place(TeamPlan& plan, const TeamSituation& now, Duty& duty) {
  const DefenceTuning& tuning = now.tuning.defence;
  duty.place = duty.marking_place = duty.anchor;
  if (duty.marks == nobody) return;
  const Player& man = now.match.players[duty.marks];
  duty.marking_place = moved_towards(man.pos + man.vel * tuning.anticipation, now.our_goal(), tuning.goal_side);
  // In front of his own goal anybody marks tight, whatever his role.
  const double alarm = danger_of(now, man.pos) * danger_of(now, plan.focus) * (1 - duty.attacking);
  duty.place = in_line(plan, duty, tuning, now.forward(),
                       mix(duty.anchor, duty.marking_place, mix(duty.defensiveness * tuning.tightness, 1, alarm)));
  if (!plan.ours)
    duty.place =
        mix(duty.place, moved_towards(man.pos + man.vel * tuning.anticipation, plan.focus, tuning.goal_side / 2),
            plan.temper.hunting);
}

}  // namespace

std::string_view excuse_from_marking(const TeamPlan& plan, const TeamSituation& now, PlayerIndex marker) {
  if (now.tuning.systems.marking == 0) return "marking is off";
  if (marker == plan.chaser) return "goes to the ball";
  if (plan.duties[marker].job == Job::Wall) return "is in the wall";
  return marker == plan.guard && !now.match.setup->mode.keepers ? "keeps goal" : "";
}

std::string_view reason_to_leave(const TeamPlan& plan, const TeamSituation& now, PlayerIndex man) {
  if (man == now.match.outlook.designated[other(now.side)]) return "is first to the ball";
  const bool harmless = (now.match.players[man].pos.x - plan.focus.x) * now.forward() > now.tuning.defence.zone / 2 &&
                        !plan.ours && plan.temper.hunting == 0;
  return harmless ? "is well behind the ball" : "";
}

MarkingCost cost_of_marking(const TeamPlan& plan, const TeamSituation& now, PlayerIndex marker, PlayerIndex man) {
  const DefenceTuning& tuning = now.tuning.defence;
  const Vec2 pos = now.match.players[marker].pos;
  const Vec2 his = now.match.players[man].pos;
  return {.run = distance(mix(plan.duties[marker].anchor, pos, 0.5), his),
          .beaten = ramp((pos.x - his.x) * now.forward(), 0, tuning.beaten_cost) * tuning.beaten_cost,
          .worth = tuning.zone + tuning.danger_reach * danger_of(now, his)};
}

void mark_up(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  if (now.scan_is_due(now.tuning.defence.marks_every, 1)) share_out_opponents(plan, now, team);
  for (const PlayerIndex index : team) take_his_place(plan, now, plan.duties[index]);

  // With no keeper the last man is one.
  if (now.match.setup->mode.keepers || plan.guard == nobody) return;
  Duty& guard = plan.duties[plan.guard];
  guard.marks = nobody;
  guard.place = mix(guards_place(now.tuning.jobs, now.our_goal(), plan.focus), guard.place,
                    guard.attacking * now.tuning.jobs.guard_joins_in);
}

Vec2 in_line(const TeamPlan& plan, const Duty& duty, const DefenceTuning& tuning, double forward, Vec2 place) {
  if (duty.role != Role::Defender || duty.job == Job::Wall) return place;
  const double steps_out =
      tuning.steps_out * ramp(distance(place, plan.focus), tuning.zone + tuning.danger_reach, tuning.zone);
  const double held = between(place.x * forward, plan.back_line, plan.back_line + steps_out);
  return {mix(held * forward, place.x, duty.attacking), place.y};
}

}  // namespace toepoke
