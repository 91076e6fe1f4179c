#include "overlay/layers.hpp"

#include <fmt/core.h>

#include "ai/attack/carrier.hpp"
#include "ai/meeting.hpp"
#include "core/trig.hpp"
#include "match/bodies/jostle.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"
#include "match/clips/reach.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "overlay/colours.hpp"

namespace toepoke {
namespace {

constexpr std::size_t options_drawn = 5;
constexpr Tick options_shown_for = ticks_per_second;

// Draws in metres.
class Chalk {
 public:
  explicit Chalk(const ToWindow& to_window) : to_window_{to_window}, list_{*ImGui::GetBackgroundDrawList()} {}

  void line(Vec3 from, Vec3 to, ImU32 colour, float width = 1) const {
    list_.AddLine(pixel(from), pixel(to), colour, width);
  }
  void line(Vec2 from, Vec2 to, ImU32 colour, float width = 1) const {
    line(at_height(from, 0), at_height(to, 0), colour, width);
  }
  void dot(Vec3 at, ImU32 colour) const { list_.AddCircleFilled(pixel(at), 3, colour); }

  void circle(Vec3 centre, double radius, ImU32 colour) const {
    constexpr int segments = 32;
    for (int point = 0; point < segments; ++point) {
      list_.PathLineTo(pixel(centre + at_height(direction_at(2 * pi * point / segments) * radius, 0)));
    }
    list_.PathStroke(colour, ImDrawFlags_Closed);
  }

  // Just below the point.
  void label(Vec3 at, const std::string& text, ImU32 colour) const {
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 corner{std::floor(pixel(at).x - size.x / 2), std::floor(pixel(at).y + size.y / 2)};
    list_.AddRectFilled({corner.x - 2, corner.y}, {corner.x + size.x + 2, corner.y + size.y}, colours::ink, 2);
    list_.AddText(corner, colour, text.c_str());
  }

 private:
  [[nodiscard]] ImVec2 pixel(Vec3 point) const {
    const Vec2 place = to_window_(point);
    return {static_cast<float>(place.x), static_cast<float>(place.y)};
  }

  const ToWindow& to_window_;
  ImDrawList& list_;
};

void draw_path(const Chalk& chalk, const Match& match) {
  for (Tick ticks = 1; ticks <= BallPath::horizon; ++ticks) {
    chalk.line(match.ball.in(ticks - 1).pos.xy(), match.ball.in(ticks).pos.xy(), colours::faint);
    chalk.line(match.ball_centre(ticks - 1), match.ball_centre(ticks), colours::white, 2);
    if (ticks % ticks_per_second != 0 ||
        within(match.ball.in(ticks).pos, match.ball.in(ticks - ticks_per_second).pos, 2))
      continue;
    chalk.dot(match.ball_centre(ticks), colours::white);
    chalk.label(match.ball_centre(ticks), fmt::format("{} s", ticks / ticks_per_second), colours::white);
  }
}

void draw_times(const Chalk& chalk, const Match& match) {
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    const TimeToBall& time = match.outlook.time_to_ball[index];
    const ImU32 colour = index == match.outlook.first ? colours::best : colours::team[player.side];
    chalk.label(at_height(player.pos, 0), fmt::format("{:.2f}", time.seconds()), colour);
    if (index != match.outlook.designated[player.side]) continue;
    const Circle reach = ReachableGround{match, player, full_speed(match, player, true)}.after(time.sprinting);
    chalk.circle(at_height(reach.centre, 0), reach.radius, colour);
    chalk.line(player.pos, match.ball.in(time.sprinting).pos.xy(), colour);
  }
}

void draw_options(const Chalk& chalk, const Match& match, const Notebook::Decision* decision) {
  if (!decision || match.tick - decision->tick > options_shown_for) return;
  const Vec2 from = match.players[decision->player].pos;
  for (std::size_t rank = std::min(decision->options.size(), options_drawn); rank-- > 0;) {
    const Notebook::Option& option = decision->options[rank];
    chalk.line(from, option.target, rank == 0 ? colours::best : colours::faint, rank == 0 ? 2 : 1);
    chalk.label(at_height(option.target, 0), fmt::format("{} {:.2f}", option.name, option.score),
                rank == 0 ? colours::best : colours::white);
  }
}

void draw_meeting(const Chalk& chalk, const Match& match, const Notebook::Decision* decision) {
  if (!decision || decision->tick != match.tick - 1 || decision->options.empty()) return;
  for (const Notebook::Option& option : decision->options) chalk.dot(at_height(option.target, 0), colours::faint);
  chalk.dot(at_height(decision->options.front().target, 0), colours::best);
}

void draw_shape(const Chalk& chalk, const Game& game) {
  const Match& match = game.match();
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.keeper() || player.still) continue;
    const Duty& duty = game.plan(player.side).duties[index];
    chalk.dot(at_height(duty.anchor, 0), colours::team[player.side]);
    chalk.line(player.pos, duty.anchor, colours::team[player.side]);
    if (duty.marks != nobody && duty.attacking < 1) chalk.line(player.pos, match.players[duty.marks].pos, colours::ink);
  }
}

void draw_touches(const Chalk& chalk, const Match& match) {
  for (const PlayerIndex index : crowded_players(match)) {
    const Player& player = match.players[index];
    chalk.circle(at_height(player.pos, 0), match.tuning(player).movement.body_radius, colours::white);
  }
  for (const Player& player : match.players) {
    const Clip& clip = match.clip(player);
    const auto& touch = clip.frames[player.action.touch_frame].touch;
    if (!touch) continue;
    chalk.dot(body_point(player, *touch), colours::touch);
    chalk.circle(body_point(player, *touch), touch_range(match, player, clip), colours::touch);
    chalk.line(player.pos, player.pos + player.slide * to_seconds(player.action.touch_age), colours::best, 2);
  }
}

}  // namespace

void draw_layers(const Layers& layers, const Game& game, const Notebook& notebook, const ToWindow& to_window) {
  const Chalk chalk{to_window};
  if (layers.shape) draw_shape(chalk, game);
  if (layers.path) draw_path(chalk, game.match());
  if (layers.times) draw_times(chalk, game.match());
  if (layers.options) draw_options(chalk, game.match(), notebook.latest(carrier_question));
  if (layers.options) draw_meeting(chalk, game.match(), notebook.latest(meeting_question));
  if (layers.touches) draw_touches(chalk, game.match());
}

}  // namespace toepoke
