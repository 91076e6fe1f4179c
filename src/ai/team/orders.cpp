#include "ai/team/orders.hpp"

#include "core/scalar.hpp"

namespace toepoke {
namespace {

// With the ball on that wing, the spot goes up the touchline to beyond it.
void overlap(Duty& duty, const TeamPlan& plan, const TeamSituation& now) {
  const Pitch& pitch = now.match.pitch();
  const double wing = sign_of(now.match.players[duty.fills_in_for].place.y * now.forward());
  const double beyond_the_ball = plan.focus.x * now.forward() + now.tuning.jobs.overlaps_by * pitch.length;
  const double depth = at_least(duty.anchor.x * now.forward(), at_most(beyond_the_ball, plan.their_last_man));
  const Vec2 outside = pitch.kept_inside({depth * now.forward(), wing * pitch.width / 2}, now.tuning.shape.side_margin);
  const double goes = plan.ours ? ramp(plan.focus.y * wing, -pitch.width / 4, pitch.width / 8) : 0;
  duty.anchor = mix(duty.anchor, outside, goes);
  duty.attacking = at_least(duty.attacking, goes);  // or a defender would be held in the back line
  duty.defensiveness *= 1 - goes;
}

void stay_back(Duty& duty, const TeamPlan& plan, const TeamSituation& now) {
  const double behind_the_ball = plan.focus.x * now.forward() - now.tuning.jobs.backer_behind;
  const double furthest = at_least(at_most(behind_the_ball, 0), plan.back_line);
  duty.anchor.x = at_most(duty.anchor.x * now.forward(), furthest) * now.forward();
}

// On the shoulder of their last defender, whoever has the ball.
void lead_the_line(Duty& duty, const TeamPlan& plan, const TeamSituation& now) {
  const double shoulder = plan.their_last_man - now.tuning.support.onside_by;
  duty.anchor = {at_least(duty.anchor.x * now.forward(), shoulder) * now.forward(), duty.anchor.y / 2};
  duty.defensiveness = 0;
}

}  // namespace

void follow_orders(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  for (const PlayerIndex index : team) {
    Duty& duty = plan.duties[index];
    switch (duty.asked) {
      case SpotJob::None: break;
      case SpotJob::Overlap: overlap(duty, plan, now); break;
      case SpotJob::StayBack: stay_back(duty, plan, now); break;
      case SpotJob::Target: lead_the_line(duty, plan, now); break;
    }
  }
}

}  // namespace toepoke
