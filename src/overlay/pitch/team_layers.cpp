// The layers that show a team's plan.
#include <fmt/format.h>

#include "ai/team/shape.hpp"
#include "core/trig.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {
namespace {

using inks::faded;

PerPlayer<PlayerIndex> his_outfield(const Inspection& seen) {
  return seen.game.team_situation_of(seen.side()).outfield_of(seen.side());
}

void draw_where_he_is_going(PitchPainter& painter, const Inspection& seen, PlayerIndex index, const Mind& mind) {
  const Situation now = seen.game.situation_of(index);
  const Vec2 pos = now.me().pos;
  if (now.match.tick < mind.run.until) {
    painter.arrow(pos, mind.run.to, inks::pink, 2.5F);
    painter.label(mind.run.to, fmt::format("run, {:.1f} s left", to_seconds(mind.run.until - now.match.tick)),
                  inks::pink);
    return;
  }
  // He remembers his spot while another branch of his tree takes him elsewhere.
  const Vec2 spot = now.match.pitch().kept_inside(now.duty().place + mind.spot.offset, 0);
  const bool bound_for_it = within(pos, spot, 1) || dot(unit(mind.last_move), unit(spot - pos)) > 0.7;
  const ImU32 colour = seen.team_inks[now.us()];
  painter.arrow(pos, bound_for_it ? spot : pos + mind.last_move * 3, colour, now.me().sprinting ? 3 : 1.5F);
  if (bound_for_it) painter.cross(spot, colour);
}

}  // namespace

void draw_shape(PitchPainter& painter, const Inspection& seen) {
  const Match& match = seen.match();
  const TeamSituation team = seen.game.team_situation_of(seen.side());
  const TeamPlan& plan = seen.game.plan(seen.side());
  const TeamShape shape{plan, team};
  const ImU32 colour = seen.team_inks[seen.side()];
  const auto corner = [&](const TeamShape::Rectangle& rectangle, int number) {
    const Vec2 way{number % 4 < 2 ? 1.0 : -1.0, (number + 1) % 4 < 2 ? 1.0 : -1.0};
    return (rectangle.centre + Vec2{rectangle.half_size.x * way.x, rectangle.half_size.y * way.y}) * team.forward();
  };
  painter.box(corner(shape.attack(), 0), corner(shape.attack(), 2), faded(colour, plan.ours ? 1 : 0.45), 2);
  for (int edge = 0; edge < 4; ++edge) {
    painter.dashes(corner(shape.defence(), edge), corner(shape.defence(), edge + 1),
                   faded(colour, plan.ours ? 0.45 : 1), 2);
  }
  painter.circle(plan.focus, 0.7, inks::white);

  for (const PlayerIndex index : his_outfield(seen)) {
    const Duty& duty = plan.duties[index];
    const bool swapped = duty.fills_in_for != index;
    painter.line(match.players[index].pos, duty.anchor, swapped ? inks::pink : faded(colour, 0.6), swapped ? 2 : 1);
    painter.dot(duty.anchor, colour, 4);
    if (swapped) painter.label(duty.anchor, "for " + id_of(match, duty.fills_in_for), inks::pink);
    if (duty.job != Job::None) painter.label(duty.anchor, std::string{job_name(duty.job)}, colour);
  }
}

void draw_marking(PitchPainter& painter, const Inspection& seen) {
  const Match& match = seen.match();
  for (const PlayerIndex index : his_outfield(seen)) {
    const Duty& duty = seen.game.plan(seen.side()).duties[index];
    if (duty.marks == nobody) continue;
    painter.arrow(match.players[index].pos, match.players[duty.marks].pos,
                  faded(inks::orange, 0.5 + duty.defensiveness / 2), 1 + 2 * static_cast<float>(duty.defensiveness));
    painter.dot(duty.marking_place, inks::orange);
  }
}

// Only the side that is first to the ball has any.
void draw_angles(PitchPainter& painter, const Inspection& seen) {
  const Match& match = seen.match();
  if (match.outlook.first == nobody) return;
  const Situation now = seen.game.situation_of(match.outlook.first);
  if (now.plan.open_angles.none()) return;  // its next scan is still to come
  const Vec2 from = now.plan.focus;
  const double length = now.tuning.support.ray_length;
  for (int ray = 0; ray < ray_count; ++ray) {
    const Vec2 way = ray_direction(ray) * length;
    if (now.plan.open_angles[ray]) {
      painter.line(from + way * 0.1, from + way, faded(inks::good, 0.8), 1);
    } else {
      painter.wedge(from, from + rotated(way, pi / ray_count), from + rotated(way, -pi / ray_count),
                    faded(inks::bad, 0.4));
    }
  }
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const std::optional<Vec2>& spot = now.plan.duties[index].passing_angle;
    if (!spot) continue;
    painter.dashes(match.players[index].pos, *spot, inks::cyan);
    painter.dot(*spot, inks::cyan, 4);
  }
}

void draw_lines(PitchPainter& painter, const Inspection& seen) {
  const Situation now = seen.now();
  const Pitch& pitch = now.match.pitch();
  const auto end_of = [&](double depth, double wing) { return Vec2{depth * now.forward(), wing * pitch.width / 2}; };
  painter.dashes(end_of(now.plan.back_line, -1), end_of(now.plan.back_line, 1), seen.team_inks[now.us()], 2);
  if (now.plan.offside_line > pitch.length / 2) return;
  painter.line(end_of(now.plan.offside_line, -1), end_of(now.plan.offside_line, 1), inks::bad, 2);
  for (const PlayerIndex index : his_outfield(seen)) {
    const Vec2 pos = now.match.players[index].pos;
    const double beyond = now.depth_of(pos) - now.plan.offside_line;
    if (beyond > now.match.setup->tuning.referee.level_within && index != now.match.carry.player)
      painter.label(pos, fmt::format("{:.1f} m off", beyond), inks::bad, 2);
  }
}

void draw_targets(PitchPainter& painter, const Inspection& seen) {
  const Situation now = seen.now();
  for (const PlayerIndex index : his_outfield(seen)) {
    if (const Mind* const mind = seen.game.mind_of(index)) draw_where_he_is_going(painter, seen, index, *mind);
  }
  if (!now.me().keeper() && !now.me().still)
    painter.circle(now.duty().place, now.tuning.support.leash, faded(seen.team_inks[now.us()], 0.6), 1);
  for (const Side side : both_sides) {
    const PlayerIndex keeper = now.match.keeper_of(side);
    const Mind* const mind = keeper == nobody ? nullptr : seen.game.mind_of(keeper);
    if (!mind || !mind->shot.meet || mind->shot.meet_at < now.match.tick) continue;
    painter.dashes(now.match.players[keeper].pos, *mind->shot.meet, inks::cyan);
    painter.dot(*mind->shot.meet, inks::cyan, 4);
  }
}

}  // namespace toepoke::overlay
