#include "match/referee/standing_off.hpp"

#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

// In metres.
constexpr double spare = 0.4;  // kept in hand against a shove
constexpr double braking = 3;
constexpr double throw_in_distance = 2;
constexpr double drop_ball_distance = 4;
constexpr double team_mates_distance = 1.5;

// How a player stands towards one place where he may not be.
struct Clearance {
  double room = 0;  // negative inside it
  Vec2 way_out;
};
using Clearances = FixedVector<Clearance, 2>;

Clearance from_circle(const Pitch& pitch, Vec2 centre, double radius, Vec2 pos) {
  constexpr double step = pi / 12;
  // Straight back may be off the pitch, so he goes round towards the middle.
  const Vec2 inwards = unit(-centre, {1, 0});
  Clearance clearance{distance(centre, pos) - radius, unit(pos - centre, inwards)};
  if (clearance.room >= 0) return clearance;
  Vec2 direction = clearance.way_out;
  while (direction != inwards && pitch.is_out(centre + direction * radius))
    direction = turned_towards(direction, inwards, step);
  clearance.way_out = unit(centre + direction * (radius + 2 * spare) - pos);
  return clearance;
}

Clearance from_front_of_area(const Pitch& pitch, double end, Vec2 pos) {
  return {pitch.length / 2 - pitch.area_length - pos.x * end, {-end, 0}};
}

Clearance from_area(const Pitch& pitch, double end, Vec2 pos) {
  const Clearance front = from_front_of_area(pitch, end, pos);
  const Clearance side{std::abs(pos.y) - pitch.area_width / 2, {0, sign_of(pos.y)}};
  return front.room > side.room ? front : side;
}

// The last overrules the first.
Clearances clearances_of(const Match& match, const Player& player) {
  const Pitch& pitch = match.pitch();
  const RestartAwarded& award = match.referee.set_piece->award;
  const double end = match.attacks(award.side);
  const bool opponent = player.side != award.side;
  const bool penalty = award.kind == RestartKind::Penalty;
  const double radius = opponent || penalty ? distance_owed(pitch, award.kind) : team_mates_distance;

  Clearances clearances;
  // A keeper may always be on his line, and at a penalty he must be.
  if (opponent && player.keeper() && (penalty || within(award.spot, pitch.goal(end), radius + pitch.goal_width / 2))) {
    return clearances;
  }
  clearances.push_back(from_circle(pitch, award.spot, radius, player.pos));
  if (penalty) clearances.push_back(from_front_of_area(pitch, end, player.pos));
  if (opponent && pitch.in_area(award.spot, -end)) clearances.push_back(from_area(pitch, -end, player.pos));
  return clearances;
}

}  // namespace

double distance_owed(const Pitch& pitch, RestartKind kind) {
  if (kind == RestartKind::ThrowIn) return throw_in_distance;
  if (kind == RestartKind::DropBall) return drop_ball_distance;
  return pitch.circle_radius + (kind == RestartKind::Corner ? pitch.corner_arc : 0);
}

bool everyone_has_stood_off(const Match& match) {
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.still || index == match.referee.taker()) continue;
    if (index == keeper_facing_a_penalty(match) && !within(player.pos, match.goal_defended_by(player.side), spare))
      return false;
    for (const Clearance& clearance : clearances_of(match, player)) {
      if (clearance.room < 0) return false;
    }
  }
  return true;
}

Vec2 standing_off(const Match& match, const Player& player, Vec2 move) {
  move = limited(move, 1);
  for (const auto& [room, way_out] : clearances_of(match, player)) {
    // The nearer its edge, the less he may run at it; from inside he can only run out.
    const double least = between((spare - room) / braking, -1, 1);
    const double outwards = dot(move, way_out);
    move = room < 0 ? way_out * at_least(least, 0.5) : move + way_out * at_least(least - outwards, 0);
  }
  return move;
}

Vec2 giving_room(const Match& match, const Player& player, Vec2 move) {
  const Player& keeper = match.players[match.held_by];
  const Vec2 away = player.pos - keeper.pos;
  const double room = match.setup->tuning.keeper_room;
  // Leaning upfield, so that nobody backs into the net.
  const Vec2 retreat = unit(unit(away) + Vec2{match.attacks(keeper.side) / 2, 0});
  return mix(move, retreat, ramp(length(away), room + 1, room));
}

}  // namespace toepoke
