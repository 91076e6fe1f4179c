#include "ai/team/set_piece_places.hpp"

#include <algorithm>

#include "core/scalar.hpp"
#include "match/referee/standing_off.hpp"

namespace toepoke {
namespace {

constexpr double shoulder_to_shoulder = 0.95;  // m

void crowd_the_box(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team,
                   const RestartAwarded& award) {
  const Pitch& pitch = now.match.pitch();
  const SetPieceTuning& tuning = now.tuning.set_piece;
  const double end = now.match.attacks(award.side);
  const bool ours = award.side == now.side;
  // From further out the defence holds a line, level with its wall.
  const double from_the_line = at_least(pitch.length / 2 - award.spot.x * end - pitch.circle_radius, 0);
  const double last_line = between(from_the_line, tuning.guards_nearest * pitch.area_length, pitch.area_length);
  if (!ours) plan.back_line = last_line - pitch.length / 2;

  for (const PlayerIndex index : team) {
    Duty& duty = plan.duties[index];
    const Vec2 place = now.match.players[duty.fills_in_for].place;
    if (ours && duty.stays_out_of_the_box()) continue;
    const double out =
        ours
            ? at_least(last_line,
                       mix(tuning.box_furthest, tuning.box_nearest, ramp(place.x, -1, 0.3)) * pitch.area_length)
            : last_line + (tuning.guards_furthest - tuning.guards_nearest) * pitch.area_length * ramp(place.x, -0.8, 1);
    duty.anchor = {end * (pitch.length / 2 - out), place.y * now.forward() * pitch.area_width / 4};
    duty.attacking = ours ? 1 : 0;
    if (ours) duty.defensiveness = 0;
  }
}

// It covers the near post, and leaves the keeper the far one.
void build_a_wall(TeamPlan& plan, const TeamSituation& now, PerPlayer<PlayerIndex> team, const RestartAwarded& award) {
  const Pitch& pitch = now.match.pitch();
  const SetPieceTuning& tuning = now.tuning.set_piece;
  const double range = distance(award.spot, now.our_goal());
  const int wanted =
      static_cast<int>(std::lround(mix(1, tuning.biggest_wall, ramp(range, tuning.wall_within, pitch.area_length))));
  const int size = std::min(wanted, (team.size() + 1) / 2);
  const Vec2 line = unit(now.our_goal() + Vec2{0, sign_of(award.spot.y) * pitch.goal_width / 5} - award.spot);
  const Vec2 middle = award.spot + line * (distance_owed(pitch, award.kind) + shoulder_to_shoulder / 2);

  // Picked by their spots, which stay put, and not by where they have run to.
  const auto spot_of = [&](PlayerIndex index) { return plan.duties[index].anchor; };
  std::ranges::sort(team, {},
                    [&](PlayerIndex index) { return std::pair{distance(spot_of(index), award.spot), index}; });
  std::ranges::sort(team.begin(), team.begin() + size, {},
                    [&](PlayerIndex index) { return std::pair{cross(line, spot_of(index)), index}; });
  for (int brick = 0; brick < size; ++brick) {
    Duty& duty = plan.duties[team[brick]];
    duty.job = Job::Wall;
    duty.marks = nobody;
    duty.anchor = pitch.kept_inside(middle + left_of(line) * (shoulder_to_shoulder * (brick - (size - 1) / 2.0)), 0);
  }
}

}  // namespace

void line_up_for_set_piece(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team) {
  using enum RestartKind;
  const Referee& referee = now.match.referee;
  // They hold their places while it is in the air.
  const auto& restart = referee.restart();
  if (!restart) return;
  const RestartAwarded& award = restart->award;
  const double range = distance(award.spot, now.match.goal_attacked_by(award.side));
  const bool free_kick = award.kind == FreeKick || award.kind == IndirectFreeKick;
  const bool dangerous = award.kind == Corner || (free_kick && range <= now.tuning.set_piece.dangerous_within);
  if (!dangerous) return;

  crowd_the_box(plan, now, team, award);
  if (free_kick && referee.set_piece && award.side != now.side && range <= now.tuning.set_piece.wall_within) {
    build_a_wall(plan, now, team, award);
  }
}

}  // namespace toepoke
