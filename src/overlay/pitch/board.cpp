#include "overlay/pitch/board.hpp"

#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr ImU32 surround = IM_COL32(20, 38, 36, 255);
constexpr ImU32 grass = IM_COL32(34, 74, 56, 255);
constexpr ImU32 paint = IM_COL32(255, 255, 255, 110);

float rounding_of(const PitchPainter& painter, const Pitch& pitch) {
  return static_cast<float>(pitch.corner_radius * painter.lens().scale.x);
}

ImVec2 corner_of(const PitchPainter& painter, const Pitch& pitch, double end) {
  return painter.pixel(Vec2{pitch.length, -pitch.width} * (end / 2));
}

void draw_markings(PitchPainter& painter, const Pitch& pitch) {
  const Vec2 half{pitch.length / 2, pitch.width / 2};
  painter.list().AddRect(corner_of(painter, pitch, -1), corner_of(painter, pitch, 1), paint,
                         rounding_of(painter, pitch));
  painter.line(Vec2{0, -half.y}, Vec2{0, half.y}, paint, 1);
  painter.circle(Vec2{}, pitch.circle_radius, paint, 1);
  for (const double end : {-1.0, 1.0}) {
    const auto box = [&](double depth, double width, ImU32 colour) {
      if (depth != 0) painter.box({end * half.x, width / 2}, {end * (half.x - depth), -width / 2}, colour, 1);
    };
    box(pitch.area_length, pitch.area_width, paint);
    box(pitch.goal_area_length, pitch.goal_area_width, paint);
    box(-pitch.goal_depth, pitch.goal_width, inks::white);
  }
}

}  // namespace

void draw_board(PitchPainter& painter, const Pitch& pitch) {
  painter.list().AddRectFilled(ui::im(painter.area().corner), ui::im(painter.area().far_corner()), surround);
  painter.list().AddRectFilled(corner_of(painter, pitch, -1), corner_of(painter, pitch, 1), grass,
                               rounding_of(painter, pitch));
}

void draw_counters(PitchPainter& painter, const Inspection& seen) {
  const Match& match = seen.match();
  draw_markings(painter, match.pitch());
  ImDrawList& list = painter.list();
  const float radius = painter.counter_radius();
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    const ImVec2 centre = painter.pixel(player.pos);
    const ImU32 colour = inks::faded(seen.team_inks[player.side], player.still ? 0.6 : 1);
    const Vec2 nose = player.facing * (radius / painter.lens().scale.x);
    painter.wedge(player.pos + nose * 1.6, player.pos + left_of(nose) * 0.8, player.pos - left_of(nose) * 0.8, colour);
    list.AddCircleFilled(centre, radius + 1, seen.game.seat_of(index) ? inks::white : inks::night);
    list.AddCircleFilled(centre, radius, colour);
    ui::centred_text(list, ui::vec(centre), std::to_string(player.slot + 1), inks::night);
  }
  painter.dot(match.ball_centre(), inks::night, 4.5F + static_cast<float>(match.ball.now().pos.z) / 2);
  painter.dot(match.ball_centre(), inks::white, 3.5F + static_cast<float>(match.ball.now().pos.z) / 2);
}

}  // namespace toepoke::overlay
