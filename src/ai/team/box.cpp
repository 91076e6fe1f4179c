#include "ai/team/box.hpp"

#include <algorithm>

#include "ai/team/cheapest.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

constexpr int routine_count = routine_names.size();

// The restart that a routine is for, until somebody else has touched the ball.
const SetPiece* chance_for(const TeamSituation& now) {
  using enum RestartKind;
  const Referee& referee = now.match.referee;
  const auto& restart = referee.restart();
  if (!restart || restart->award.side != now.side) return nullptr;
  const RestartAwarded& award = restart->award;
  const bool near = within(award.spot, now.match.goal_attacked_by(now.side), now.tuning.set_piece.dangerous_within);
  return award.kind == Corner || (near && (award.kind == FreeKick || award.kind == IndirectFreeKick)) ? &*restart
                                                                                                      : nullptr;
}

}  // namespace

Vec2 mark_for(Routine routine, const Pitch& pitch, double end, Vec2 from) {
  // Out from goal in penalty spots, and towards the ball in goal widths.
  constexpr std::array<Vec2, routine_count> marks{{{0.46, 0.33}, {0.46, -0.33}, {0.85, 0}, {1.55, 0.3}}};
  const Vec2 mark = marks.at(static_cast<std::size_t>(routine));
  return {mix(pitch.goal(end).x, pitch.penalty_spot(end).x, mark.x), mark.y * pitch.goal_width * sign_of(from.y)};
}

void fill_the_box(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const Match& match = now.match;
  const Pitch& pitch = match.pitch();
  const double from_the_line = pitch.length / 2 - plan.focus.x * now.forward();
  const double reach = now.tuning.intention.fills_box_within;
  const double cross_is_on =
      ramp(std::abs(plan.focus.y), pitch.width / 8, pitch.width / 5) * ramp(from_the_line, reach, reach * 0.7);
  if (!plan.ours || cross_is_on == 0 || !match.setup->mode.made_for_keepers() || now.tuning.systems.runs == 0) return;

  People taken = plan.people;
  if (plan.chaser != nobody) taken.set(plan.chaser);
  for (const PlayerIndex index : team) taken[index] = taken[index] || plan.duties[index].stays_out_of_the_box();
  for (const Routine routine : {Routine::NearPost, Routine::FarPost, Routine::PenaltySpot}) {
    // Short of the mark, so that he arrives with the ball and not before it.
    const Vec2 wait =
        mark_for(routine, pitch, now.forward(), plan.focus) - Vec2{now.forward() * now.tuning.set_piece.run_up / 2, 0};
    const PlayerIndex man =
        cheapest(team, taken, [&](PlayerIndex index) { return distance(plan.duties[index].anchor, wait); });
    if (man == nobody) return;
    taken.set(man);
    Duty& duty = plan.duties[man];
    duty.anchor = mix(duty.anchor, wait, cross_is_on);
    duty.defensiveness *= 1 - cross_is_on;
  }
}

void run_the_routine(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const Match& match = now.match;
  const SetPiece* restart = chance_for(now);
  plan.delivery.reset();
  if (!restart) return;

  const bool go = !match.referee.set_piece || match.players[restart->taker].action.is<Kick>();
  People taken;
  for (const PlayerIndex index : team) taken[index] = plan.duties[index].asked == SpotJob::StayBack;
  if (restart->taker != nobody) taken.set(restart->taker);
  // The one that is meant gets the best man in the air.
  Routine routine = plan.routine;
  for (int marks = 0; marks < routine_count; ++marks, routine = routine_after(routine)) {
    const bool high = routine != Routine::EdgeOfTheBox;
    const PlayerIndex man = cheapest(team, taken, [&](PlayerIndex index) {
      const Player& player = match.players[index];
      const bool told_to = high && plan.duties[index].asked == SpotJob::Target;
      const bool gifted = player.trait == (high ? Trait::TargetMan : Trait::LongShot);
      return std::pair{!told_to, -player.place.x - (gifted ? 2 : 0)};
    });
    if (man == nobody) return;
    taken.set(man);

    const Vec2 mark = mark_for(routine, match.pitch(), now.forward(), restart->award.spot);
    const Vec2 back = unit(Vec2{-now.forward(), -sign_of(restart->award.spot.y) / 2}) * now.tuning.set_piece.run_up;
    Duty& duty = plan.duties[man];
    duty.job = Job::Runner;
    duty.anchor = go ? mark : mark + back;
    duty.attacking = 1;
    duty.defensiveness = 0;
    if (routine == plan.routine)
      plan.delivery = Delivery{man, mark, high ? now.skills.craft.header_height : now.skills.craft.lob_height};
  }
}

Routine any_routine(Random& random) { return static_cast<Routine>(random.below(routine_count)); }

Routine routine_after(Routine routine) { return static_cast<Routine>((static_cast<int>(routine) + 1) % routine_count); }

}  // namespace toepoke
