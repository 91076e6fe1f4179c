#include "ai/team/angles.hpp"

#include "ai/team/cheapest.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

std::optional<Vec2> open_ray_nearest(const Rays& open, Vec2 wanted) {
  const auto& directions = ray_directions();
  std::optional<Vec2> best;
  for (int ray = 0; ray < ray_count; ++ray) {
    if (open[ray] && (!best || dot(directions[ray], wanted) > dot(*best, wanted))) best = directions[ray];
  }
  return best;
}

}  // namespace

void offer_angles(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  const SupportTuning& tuning = now.tuning.support;
  const Match& match = now.match;
  if (!now.scan_is_due(tuning.rays_every, 2)) return;
  for (const PlayerIndex index : team) plan.duties[index].passing_angle.reset();
  plan.open_angles.reset();
  if (!match.plays_for(match.outlook.first, now.side)) return;

  plan.open_angles =
      open_rays(plan.focus, tuning.ray_length, 2 * now.skills.senses.their_reach, plan.opposition.bodies);
  People taken = People{plan.people}.set(match.outlook.first);
  for (const double side : {-1.0, 1.0}) {
    const auto ray = open_ray_nearest(plan.open_angles, Vec2{1, side} * now.forward());
    if (!ray) return;
    const Vec2 spot = pulled_back(match.pitch(), plan.focus, plan.focus + *ray * tuning.ray_length, tuning.pulled_back);
    const PlayerIndex nearest =
        cheapest(team, taken, [&](PlayerIndex index) { return distance(match.players[index].pos, spot); });
    if (nearest == nobody) return;
    taken.set(nearest);
    plan.duties[nearest].passing_angle = spot;
  }
}

Vec2 pulled_back(const Pitch& pitch, Vec2 carrier, Vec2 spot, double share) {
  const Vec2 lane = spot - carrier;
  const auto share_inside = [](double from, double by, double half_size) {
    return std::abs(from + by) <= half_size || by == 0 ? 1 : between((sign_of(by) * half_size - from) / by, 0, 1);
  };
  const double inside =
      at_most(share_inside(carrier.x, lane.x, pitch.length / 2), share_inside(carrier.y, lane.y, pitch.width / 2));
  return pitch.kept_inside(inside < 1 ? carrier + lane * (inside * share) : spot, 1);
}

}  // namespace toepoke
