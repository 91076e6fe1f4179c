#include "foresight/features.hpp"

#include "core/scalar.hpp"
#include "match/referee/offside.hpp"

namespace toepoke::foresight {
namespace {

// The bare numbers here only bring each feature into the range from 0 to 1. The model learns what they are worth.

double nearness(Vec2 place, Vec2 goal) { return squared(ramp(distance(place, goal), 36, 0)); }

void describe_the_place(Features& seen, const Match& match, Vec2 place) {
  const Pitch& pitch = match.pitch();
  const Vec2 to_goal = match.goal_attacked_by(seen.side) - place;
  seen.set(Feature::Always, 1);
  seen.set(Feature::Depth, ramp(place.x * match.attacks(seen.side), -pitch.length / 2, pitch.length / 2));
  seen.set(Feature::OffCentre, ramp(std::abs(place.y), 0, pitch.width / 2));
  seen.set(Feature::NearGoal, nearness(to_goal, {}));
  seen.set(Feature::GoalAngle,
           pitch.goal_width * std::abs(to_goal.x) / (dot(to_goal, to_goal) + squared(pitch.goal_width / 2)));
  seen.set(Feature::NearOwnGoal, nearness(place, match.goal_defended_by(seen.side)));
}

void describe_the_defence(Features& seen, const Match& match, Vec2 place) {
  const Vec2 goal = match.goal_attacked_by(seen.side);
  const double range = distance(place, goal);
  double room = match.pitch().length;
  double room_ahead = room;
  double to_beat = 0;
  double in_the_way = 0;
  double outlet = 0;
  for (const Player& man : match.players) {
    if (man.side == seen.side || man.sent_off) continue;
    const double gap = distance(man.pos, place);
    const double off_the_line = distance(closest_on_segment(place, goal, man.pos), man.pos);
    const double goal_side = ramp(range - distance(man.pos, goal), -2, 2);
    room = at_most(room, gap);
    if (man.keeper()) {
      seen.set(Feature::KeeperOut, ramp(distance(man.pos, goal), 0, 15));
      seen.set(Feature::KeeperAside, ramp(off_the_line, 0, 5));
      continue;
    }
    if (goal_side > 0.5) room_ahead = at_most(room_ahead, gap);
    to_beat += goal_side;
    in_the_way += goal_side * ramp(off_the_line, 3.5, 0.5);
    outlet = at_least(outlet, nearness(man.pos, match.goal_defended_by(seen.side)));
  }
  seen.set(Feature::Room, ramp(room, 0, 10));
  seen.set(Feature::RoomAhead, ramp(room_ahead, 0, 20));
  seen.set(Feature::MenToBeat, std::sqrt(to_beat / max_team_size));
  seen.set(Feature::MenInTheWay, ramp(in_the_way, 0, 2));
  seen.set(Feature::TheirOutlet, outlet);
}

void describe_his_help(Features& seen, const Match& match, PlayerIndex player, Vec2 place) {
  const double forward = match.attacks(seen.side);
  const double line = offside_line(match, seen.side, place);
  double ahead = 0;
  double behind = 0;
  double best = 0;
  for (const Player& mate : match.players) {
    if (mate.side != seen.side || mate.sent_off || mate.keeper() || &mate == &match.players[player]) continue;
    const double lead = ramp((mate.pos.x - place.x) * forward, -3, 3);
    behind += 1 - lead;
    if (mate.pos.x * forward > line) continue;
    ahead += lead;
    const double near = nearness(mate.pos, match.goal_attacked_by(seen.side)) * ramp(distance(mate.pos, place), 45, 20);
    if (near > best) best = at_least(best, near * ramp(match.room_from(other(seen.side), mate.pos), 0, 6));
  }
  seen.set(Feature::MatesAhead, std::sqrt(ahead / max_team_size));
  seen.set(Feature::MatesBehind, std::sqrt(behind / max_team_size));
  seen.set(Feature::BestMate, std::sqrt(best));
}

Features describe(const Match& match, PlayerIndex index, Vec2 place) {
  const Player& player = match.players[index];
  Features seen{player.side};
  describe_the_place(seen, match, place);
  describe_the_defence(seen, match, place);
  describe_his_help(seen, match, index, place);
  seen.set(Feature::RunAtGoal, ramp(dot(player.vel, unit(match.goal_attacked_by(player.side) - place)), -12, 12));
  seen.set(Feature::Stamina, player.stamina);
  seen.set(Feature::OwnKeeper, player.keeper() ? 1 : 0);
  return seen;
}

// How fast the quickest of them would have to move to get in its way, in m/s.
double stretch_to_stop_it(const Match& match, Side side, Tick goes_in) {
  constexpr Tick stride = 2;
  constexpr double reach = 0.8;  // m
  double least = 30;
  for (const Player& man : match.players) {
    if (man.side == side || (match.setup->mode.keepers && !man.keeper())) continue;
    for (Tick ahead = 1; ahead <= goes_in; ahead += stride) {
      const Vec3 ball = match.ball.in(ahead).pos;
      if (ball.z > match.pitch().goal_height) continue;
      const double gap = length(ball - at_height(man.pos + man.vel * at_most(to_seconds(ahead), 0.1), 0.9));
      least = at_most(least, at_least(gap - reach, 0) / to_seconds(ahead));
    }
  }
  return least;
}

void describe_the_flight(Features& seen, const Match& match) {
  if (match.carry.player != nobody || match.ball.pinned()) return;
  const double forward = match.attacks(seen.side);
  const Tick met_in = match.outlook.time_to_ball[match.outlook.first].sprinting;
  const bool shot = shot_is_flying(match);
  const std::optional<Tick> goes_in = match.ball.ticks_to_goal(match.pitch(), forward);
  if (goes_in && (shot || *goes_in <= met_in)) {
    seen.set(Feature::GoingIn, 1);
    seen.set(Feature::KeeperStretch, ramp(stretch_to_stop_it(match, seen.side, *goes_in), 0, 12));
  }
  const std::optional<Tick> goes_in_ours = match.ball.ticks_to_goal(match.pitch(), -forward);
  seen.set(Feature::GoingInOurs, goes_in_ours && *goes_in_ours <= met_in ? 1 : 0);
  seen.set(Feature::Shot, shot ? 1 : 0);
}

Features of_a_dead_ball(const Match& match, const SetPiece& restart) {
  Features seen = describe(match, restart.taker, restart.award.spot);
  seen.set(Feature::RaceLead, 1);
  seen.set(Feature::DeadBall, 1);
  seen.set(Feature::Corner, restart.award.kind == RestartKind::Corner ? 1 : 0);
  seen.set(Feature::Penalty, restart.award.kind == RestartKind::Penalty ? 1 : 0);
  return seen;
}

}  // namespace

bool shot_is_flying(const Match& match) {
  const PastTouch& touch = match.last_touch;
  if (touch.kind != TouchKind::Shot || touch.player == nobody || match.referee.phase() != Phase::Play) return false;
  const Ball& ball = match.ball.now();
  return dot(ball.vel.xy(), match.goal_attacked_by(touch.by.side) - ball.pos.xy()) > 0;
}

std::optional<Features> features_of(const Match& match) {
  const Referee& referee = match.referee;
  if (!referee.game_is_on() || referee.shootout || match.outlook.first == nobody) return std::nullopt;
  if (referee.taker() != nobody) return of_a_dead_ball(match, *referee.set_piece);

  const bool shot = shot_is_flying(match);
  const PlayerIndex player = shot ? match.last_touch.player : match.outlook.first;
  const TimeToBall& time = match.outlook.time_to_ball[player];
  const Vec3 place = match.ball.in(shot ? 0 : time.sprinting).pos;
  Features seen = describe(match, player, match.pitch().kept_inside(place.xy(), 0));
  describe_the_flight(seen, match);
  seen.set(Feature::TimeToBall, ramp(time.seconds(), 0, 2));
  seen.set(Feature::RaceLead, std::sqrt(ramp(match.outlook.balance[seen.side], 0, 1.5)));
  seen.set(Feature::Control, match.outlook.has_control(player) ? 1 : 0);
  seen.set(Feature::Height, ramp(place.z, 0, 2.5));
  seen.set(Feature::DeadBall, match.held_by != nobody ? 1 : 0);
  seen.set(Feature::Offside, player < referee.offside.size() && referee.offside[player] ? 1 : 0);
  return seen;
}

Features features_if(const Match& match, PlayerIndex player, Vec2 place) {
  Features seen = describe(match, player, place);
  const double theirs =
      match.room_from(other(seen.side), place) / match.tuning(match.players[player]).movement.run_speed;
  seen.set(Feature::RaceLead, std::sqrt(ramp(theirs, 0, 1.5)));
  seen.set(Feature::Control, 1);
  return seen;
}

}  // namespace toepoke::foresight
