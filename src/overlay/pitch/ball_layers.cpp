// The layers that show the ball and the bodies.
#include <fmt/format.h>

#include "match/bodies/jostle.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {

using inks::faded;

void draw_ball_path(PitchPainter& painter, const Inspection& seen) {
  constexpr double worth_a_point = 0.2;  // m
  constexpr double worth_a_label = 3;
  const Match& match = seen.match();
  std::vector<Vec3> flight{match.ball_centre()};
  for (Tick ticks = 1; ticks <= BallPath::horizon; ++ticks) {
    const Vec3 ball = match.ball_centre(ticks);
    if (!within(ball, flight.back(), worth_a_point)) flight.push_back(ball);
    if (ticks % 6 == 0 && match.ball.in(ticks).pos.z > 0.5) painter.line(ball, ball.xy(), faded(inks::white, 0.3), 1);
    if (ticks % ticks_per_second != 0 || within(ball, match.ball_centre(ticks - ticks_per_second), worth_a_label))
      continue;
    painter.dot(ball, inks::white, 2.5F);
    if (match.carry.player == nobody)
      painter.label(ball, fmt::format("{} s", ticks / ticks_per_second), inks::white, -1);
  }
  // A dribbled ball will be touched again long before it gets there.
  painter.path(flight, faded(inks::white, match.carry.player == nobody ? 0.9 : 0.4));
}

void draw_time_to_ball(PitchPainter& painter, const Inspection& seen) {
  const Match& match = seen.match();
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    const TimeToBall& time = match.outlook.time_to_ball[index];
    const bool first = index == match.outlook.first;
    const bool designated = index == match.outlook.designated[player.side];
    if (player.still) continue;
    painter.label(player.pos, fmt::format("{:.2f} s", time.seconds()), first ? inks::gold : seen.team_inks[player.side],
                  designated ? 2 : -2);
    if (!designated && index != seen.subject) continue;

    const ImU32 colour = first ? inks::gold : faded(inks::white, designated ? 1 : 0.6);
    const ReachableGround ground{match, player, full_speed(match, player, true)};
    for (const int thirds : {1, 2, 3}) {
      const Circle reach = ground.after(time.sprinting * thirds / 3);
      painter.circle(reach.centre, reach.radius, faded(colour, thirds == 3 ? 1 : 0.35));
    }
    const Vec2 meeting = match.ball.in(time.sprinting).pos.xy();
    painter.dashes(player.pos, meeting, colour, 1);
    painter.dot(meeting, colour, 4);
  }
}

void draw_touches(PitchPainter& painter, const Inspection& seen) {
  const Match& match = seen.match();
  for (const Player& player : match.players) {
    const Clip& clip = match.clip(player);
    const Action& action = player.action;
    if (action.is<LeaveBall>() || action.touch_frame >= std::ssize(clip.frames)) continue;
    for (const Frame& frame : clip.frames) {
      if (frame.touch) painter.dot(body_point(player, *frame.touch), faded(inks::cyan, 0.7), 1.5F);
    }
    const std::optional<Vec3>& touch = clip.frames[action.touch_frame].touch;
    if (!touch) continue;
    const Tick to_go = action.winding_up() ? action.touch_age - action.age : 0;
    const Vec2 run = player.vel * to_seconds(to_go);
    const Vec2 slide = player.slide * to_seconds(to_go);
    const Vec3 point = body_point(player, *touch) + at_height(run + slide, 0);
    painter.circle(point, touch_range(match, player, clip), inks::cyan);
    painter.dot(point, inks::cyan);
    painter.line(player.pos + run, player.pos + run + slide, inks::gold, 3);
    painter.label(player.pos,
                  to_go > 0 ? fmt::format("{}: touch in {}, slide {:.2f} m", clip.name, to_go, length(slide))
                            : fmt::format("{}, frame {}", clip.name, frame_of(match, player)),
                  inks::cyan, 3);
  }
}

void draw_bodies(PitchPainter& painter, const Inspection& seen) {
  constexpr double velocity_for = 0.25;  // s
  const Match& match = seen.match();
  const PerPlayer<PlayerIndex> crowded = crowded_players(match);
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    const bool in_box2d = std::ranges::count(crowded, index) > 0;
    painter.circle(player.pos, match.tuning(player).movement.body_radius, in_box2d ? inks::pink : inks::white,
                   in_box2d ? 3 : 1);
    painter.arrow(player.pos, player.pos + player.vel * velocity_for, faded(inks::white, 0.7), 1);
  }
}

void draw_ghosts(PitchPainter& painter, const Inspection& seen) {
  constexpr double the_same_within = 0.4;  // m
  const Match& match = seen.match();
  const std::optional<Footage>& first = seen.bench.first_outcome();
  if (!first || !first->has(match.tick)) return;
  const Footage::Frame& then = first->at(match.tick);
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (within(player.pos, then.players[index], the_same_within)) continue;
    if (index == seen.subject) painter.dashes(player.pos, then.players[index], faded(inks::white, 0.5), 1);
    painter.figure(then.players[index], seen.team_inks[player.side]);
  }
  if (within(then.ball, match.ball_centre(), the_same_within)) return;
  std::vector<Vec3> trail;
  for (Tick tick = match.tick; first->has(tick) && tick > match.tick - ticks_per_second; tick -= 2)
    trail.push_back(first->at(tick).ball);
  painter.path(trail, faded(inks::white, 0.35), 3);
  painter.dot(then.ball, faded(inks::white, 0.7), 4);
  painter.label(then.ball, "the first time", inks::quiet, 1);
}

}  // namespace toepoke::overlay
