#include "ai/team/shape.hpp"

#include "core/assignment.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// A job is given to a player, who would not do it from somebody else's spot.
double hold_on_own_spot(const Player& player) {
  constexpr double decisive = 1e6;
  return player.orders.job == SpotJob::None ? 0 : decisive;
}

// Squared distances make several players shuffle along, rather than one cross the pitch.
void swap_spots(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team,
                const PerPlayer<Vec2>& anchors) {
  const Match& match = now.match;
  const bool may_swap = now.tuning.systems.swapping > 0 && !match.referee.begins_with_a_cut();
  const double reluctance = squared(now.tuning.shape.swap_worth);
  Costs costs{.workers = team.size(), .jobs = team.size()};
  for (int player = 0; player < team.size(); ++player) {
    for (int spot = 0; spot < team.size(); ++spot) {
      const Vec2 run = anchors[team[spot]] - match.players[team[player]].pos;
      const bool has_it_now = plan.duties[team[player]].fills_in_for == team[spot];
      const bool urgent = match.players[team[spot]].role == (plan.ours ? Role::Striker : Role::Defender);
      const bool stepped_out = urgent && !plan.ours && team[player] == plan.chaser;
      const double extra = stepped_out ? squared(now.tuning.shape.covers_chaser) : 0;
      const double cost = (dot(run, run) + extra) * (urgent ? now.tuning.shape.urgent_spots.value : 1);
      costs.of[player][spot] =
          (may_swap ? cost - (has_it_now ? reluctance / 4 : 0) : 0) - (player == spot ? reluctance + 1 : 0);
    }
    costs.of[player][player] -= hold_on_own_spot(match.players[team[player]]);
  }
  const auto spots = cheapest_assignment(costs);
  for (int player = 0; player < team.size(); ++player) plan.duties[team[player]].fills_in_for = team[spots[player]];
}

double readiness_to_attack(const TeamSituation& now, Role role) {
  const ShapeTuning& tuning = now.tuning.shape;
  double drops = tuning.midfielder_drops;
  if (role == Role::Defender) drops = tuning.defender_drops;
  if (role == Role::Striker) drops = tuning.striker_drops;
  return smooth_ramp(now.match.outlook.laggy_balance[now.side], drops - tuning.drop_blend, drops + tuning.drop_blend);
}

}  // namespace

TeamShape::TeamShape(const TeamPlan& plan, const TeamSituation& now)
    : now_{now}, tuning_{now.tuning.shape}, focus_{plan.focus * (now.forward() * now.tuning.systems.shape)} {
  const Style& style = plan.temper.style;
  const StyleTuning& effect = now.tuning.style;
  const Pitch& pitch = now.match.pitch();
  const double width = rated(1, style.width, effect.width);
  const double push = style.depth * effect.depth;
  attack_ = rectangle({tuning_.attack_length, tuning_.attack_width * width}, tuning_.attack_follows,
                      tuning_.attack_push + push);
  defence_ = rectangle(
      {tuning_.defence_length, tuning_.defence_width * width}, tuning_.defence_follows,
      tuning_.defence_push + push + style.pressing * effect.pressing_push - style.counter_attack * effect.counter_drop);

  // Near its own goal the front lines fall back on the last.
  const double squeezed = defence_.half_size.x * tuning_.squeeze * ramp(focus_.x, 0, -pitch.length / 2);
  defence_.half_size.x -= squeezed;
  defence_.centre.x -= squeezed;

  back_line_ = at_most(defence_.centre.x - defence_.half_size.x, focus_.x - tuning_.line_behind_ball);
  // With no offside to catch him, a man behind the line takes it with him.
  if (!now.match.setup->mode.laws.offside) {
    for (const Vec2 opponent : plan.opposition.outfield) {
      back_line_ = at_most(back_line_, opponent.x * now.forward() - now.tuning.defence.goal_side);
    }
  }
  back_line_ = between(back_line_, tuning_.end_margin / 2 - pitch.length / 2, 0);

  for (std::size_t role = 0; role < attacking_.size(); ++role)
    attacking_[role] = readiness_to_attack(now, static_cast<Role>(role));
}

TeamShape::Rectangle TeamShape::rectangle(Vec2 share, double follows, double push) const {
  const Pitch& pitch = now_.match.pitch();
  const Vec2 half_size{pitch.length * share.x / 2, pitch.width * share.y / 2};
  const Vec2 freedom{at_least(pitch.length / 2 - tuning_.end_margin - half_size.x, 0),
                     at_least(pitch.width / 2 - tuning_.side_margin - half_size.y, 0)};
  return {{between(focus_.x * follows + push * pitch.length, -freedom.x, freedom.x),
           between(focus_.y * tuning_.follow_across, -freedom.y, freedom.y)},
          half_size};
}

Vec2 TeamShape::spot_in(const Rectangle& rectangle, const Spot& spot) const {
  Vec2 place = rectangle.centre + Vec2{spot.place.x * rectangle.half_size.x, spot.place.y * rectangle.half_size.y};
  if (spot.role == Role::Midfielder) place.x += focus_.x * tuning_.midfield_travel;
  place.y = mix(place.y, focus_.y, tuning_.central_pull * (1 - std::abs(spot.place.y)));
  return place;
}

double TeamShape::defensiveness(const Spot& spot) const {
  const double by_role = mix(tuning_.back_defensiveness, tuning_.front_defensiveness, ramp(spot.place.x, -1, 1));
  const double on_top = now_.match.outlook.laggy_balance[now_.side] / now_.match.setup->tuning.balance_limit;
  return between(by_role - on_top * tuning_.defensiveness_swing, 0, 1);
}

Vec2 TeamShape::anchor(const Spot& spot) const {
  Vec2 defending = spot_in(defence_, spot);
  defending = mix(defending, focus_, tuning_.near_pull * ramp(distance(defending, focus_), tuning_.near_range, 0));
  if (spot.role == Role::Defender) {
    // As the line drops, its full backs tuck in towards the ball.
    const double dropped = ramp(back_line_, -now_.match.pitch().length / 5, -now_.match.pitch().length * 0.4);
    defending = {back_line_, mix(defending.y, focus_.y / 2, tuning_.funnel * dropped)};
  }
  const Vec2 place = mix(defending, spot_in(attack_, spot), attacking(spot.role));
  return now_.match.pitch().kept_inside(place * now_.forward(), tuning_.side_margin);
}

void take_shape(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const TeamShape shape{plan, now};
  const auto spot_of = [&](PlayerIndex index) { return now.match.players[index].spot(); };
  PerPlayer<Vec2> anchors{now.match.players.size()};
  for (const PlayerIndex index : team) anchors[index] = shape.anchor(spot_of(index));
  // Spots stay as they were at the whistle until the restart has been taken.
  const Referee& referee = now.match.referee;
  const bool settled = (referee.set_piece && referee.phase_began != now.match.tick) || referee.just_taken;
  if (now.scan_is_due(now.tuning.shape.swaps_every, 0) && !settled) swap_spots(plan, now, team, anchors);

  plan.back_line = shape.back_line();
  for (const PlayerIndex index : team) {
    Duty& duty = plan.duties[index];
    const Spot spot = spot_of(duty.fills_in_for);
    duty.role = spot.role;
    duty.asked = spot.orders.job;
    duty.anchor = anchors[duty.fills_in_for];
    duty.attacking = shape.attacking(spot.role);
    duty.defensiveness = shape.defensiveness(spot);
  }
}

}  // namespace toepoke
