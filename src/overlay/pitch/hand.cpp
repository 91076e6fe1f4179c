#include "overlay/pitch/hand.hpp"

#include <fmt/format.h>

#include "core/scalar.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr double player_height = 1.9;  // m
constexpr double out_of_sight = 4;     // m beyond the margin of the picture
constexpr double aims_ahead = 0.5;     // s of its new velocity that the arrow shows

// In ems.
constexpr double catches_within = 1.3;
constexpr double ball_within = 0.7;
constexpr float drags_after = 0.4F;

}  // namespace

std::optional<Hand::Thing> Hand::thing_at(Vec2 mouse, const Match& match, const Lens& lens) {
  const Vec2 ground = lens.ground_under(mouse);
  std::optional<Thing> nearest;
  double range = catches_within * ui::em();
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Vec2 pos = match.players[index].pos;
    const Vec2 body =
        closest_on_segment(lens.pixel(at_height(pos, 0)), lens.pixel(at_height(pos, player_height)), mouse);
    if (distance(body, mouse) > range) continue;
    range = distance(body, mouse);
    nearest = {index, pos - ground};
  }
  const double from_the_ball = distance(mouse, lens.pixel(match.ball_centre()));
  const bool on_the_ball = from_the_ball <= ball_within * ui::em() && from_the_ball < range + ui::em(0.15);
  if (on_the_ball && !match.ball.pinned()) return Thing{nobody, match.ball.now().pos.xy() - ground};
  return nearest;
}

void Hand::work(Inspection& seen, const PitchPainter& painter) {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 mouse = ui::vec(io.MousePos);
  const bool on_the_pitch = ImGui::IsMousePosValid() && !io.WantCaptureMouse;
  hovered_ = on_the_pitch && !held_ ? thing_at(mouse, seen.match(), painter.lens()) : std::nullopt;
  if (on_the_pitch && ImGui::IsMouseClicked(0)) {
    held_ = hovered_;
    pick_player(seen.picks, held_ && held_->player != nobody ? std::optional{held_->player} : std::nullopt);
  }
  if (hovered_ && !held_ && seen.bench.may_change() && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    held_ = hovered_;
    button_ = ImGuiMouseButton_Right;
    dragging_ = true;
  }
  if (!held_) return;
  dragging_ = dragging_ || (seen.bench.may_change() && ImGui::IsMouseDragging(button_, drags_after * ui::em()));
  if (dragging_) drag(seen, painter.lens().ground_under(mouse));
  if (!ImGui::IsMouseDown(button_)) *this = {};
}

void Hand::drag(Inspection& seen, Vec2 mouse) {
  const PlayerIndex player = held_->player;
  Vec2 place = mouse + held_->from_the_mouse;
  std::optional<Vec2> velocity;
  if (button_ == ImGuiMouseButton_Right) {
    place = player == nobody ? seen.match().ball.now().pos.xy() : seen.match().players[player].pos;
    velocity = ImGui::GetIO().MouseDragMaxDistanceSqr[button_] > squared(drags_after * ui::em())
                   ? (mouse - place) / aims_ahead
                   : Vec2{};
  }
  const Command put =
      player == nobody ? Command{commands::PutBall{place, velocity}} : commands::PutPlayer{player, place, velocity};
  seen.bench.pause();
  seen.game.apply(put);
  if (!ImGui::IsMouseDown(button_)) seen.bench.apply(put);
}

void Hand::draw(PitchPainter& painter, const Inspection& seen) const {
  const Match& match = seen.match();
  const double ring = painter.from_above() ? 1.5 * painter.counter_radius() / painter.lens().scale.x : 1.1;
  if (seen.subject != nobody) {
    const Vec2 pos = match.players[seen.subject].pos;
    const Vec2 middle = painter.lens().ground_under(painter.area().centre());
    const Vec2 edge = painter.last_seen(middle, pos);
    painter.circle(pos, ring, inks::gold, 2);
    if (!within(edge, pos, out_of_sight)) {
      painter.arrow(moved_towards(edge, middle, 2), edge, inks::gold, 3);
      painter.label(moved_towards(edge, middle, 2), id_of(match, seen.subject), inks::gold, 7);
    }
  }

  const std::optional<Thing>& thing = held_ ? held_ : hovered_;
  if (!thing) return;
  if (dragging_) {
    const bool ball = thing->player == nobody;
    const Vec2 pos = ball ? match.ball.now().pos.xy() : match.players[thing->player].pos;
    const Vec2 vel = ball ? match.ball.now().vel.xy() : match.players[thing->player].vel;
    painter.arrow(pos, pos + vel * aims_ahead, inks::white, 2);
    painter.label(pos + vel * aims_ahead, fmt::format("{:.0f} m/s", length(vel)), inks::white, 9);
  }
  if (thing->player == nobody) {
    painter.circle(match.ball.now().pos.xy(), ring * 0.6, inks::white);
    if (dragging_) painter.dot(match.ball_centre(), inks::white, 4);
    return;
  }
  const Player& player = match.players[thing->player];
  if (thing->player != seen.subject) painter.circle(player.pos, ring, inks::white);
  if (dragging_) painter.figure(player.pos, seen.team_inks[player.side]);
  painter.label(player.pos,
                fmt::format("{} {}: {}", id_of(match, thing->player),
                            match.setup->teams[player.side].squad[player.slot].name, doing(seen, thing->player)),
                seen.team_inks[player.side], 9);
}

}  // namespace toepoke::overlay
