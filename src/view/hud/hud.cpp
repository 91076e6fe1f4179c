#include "view/hud/hud.hpp"

#include "view/hud/parts.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double faded = 0.2;
constexpr double still_legible = 0.55;
constexpr double fade_seconds = 0.12;
constexpr int clearance = 10;  // px
constexpr int chest_height = 14;

bool hides_play(Box area, const Snapshot& now, const Scene& scene) {
  area = grown(area, clearance);
  for (PlayerIndex player = 0; player < now.players.size(); ++player) {
    const bool matters = now.players[player].seat || now.players[player].carrier;
    if (matters && area.contains(scene.feet[player] - Pixel{0, chest_height})) return true;
  }
  return area.contains(scene.ball);
}

Box scaled(Box box, int scale) { return {box.left * scale, box.top * scale, box.width * scale, box.height * scale}; }

// A notice is enlarged about the top of the screen's middle, if there is room.
int scale_of(Box notice, bool large) { return large && 2 * notice.width <= screen_width ? 2 : 1; }
Pixel origin_of_a_notice(int scale, bool large) {
  constexpr int under_a_large_scoreboard = 26;
  return {screen_width / 2 * (1 - scale), large && scale == 1 ? under_a_large_scoreboard : 0};
}

// More than four have no room to grow.
int scale_of_nameplates(const Snapshot& now, bool large) { return large && now.people.size() <= 4 ? 2 : 1; }

}  // namespace

void Hud::start_from(const Snapshot& now) {
  scoreboard_opacity_ = radar_opacity_ = notice_opacity_ = substitutions_opacity_ = 1;
  nameplate_opacity_.fill(1);
  substitutions_.watch(now);
}

void Hud::watch(const Snapshot& now, const Scene& scene) {
  substitutions_.watch(now);
  const auto fade = [&](double& opacity, Box area) {
    const double step = tick_seconds / fade_seconds;
    opacity = between(opacity + (hides_play(area, now, scene) ? -step : step), faded, 1);
  };
  fade(substitutions_opacity_, SubstitutionBoard::area());
  fade(scoreboard_opacity_, scaled(scoreboard_area(), large_ ? 2 : 1));
  fade(radar_opacity_, radar_area(setup_.mode.pitch));
  const std::vector<Notice> notices = decisions_.notices();
  const Box notice = notices.empty() ? Box{} : notice_area(art_.font, notices.front(), 0);
  const int notice_scale = scale_of(notice, large_);
  fade(notice_opacity_, moved(scaled(notice, notice_scale), origin_of_a_notice(notice_scale, large_)));
  const int scale = scale_of_nameplates(now, large_);
  for (const auto& [player, plate] : nameplates_of(now, Pixel{screen_width, screen_height} / scale)) {
    const Box area = scaled(plate, scale);
    // With the room that it takes when a footer lifts it.
    fade(nameplate_opacity_.at(now.person_in(*now.players[player].seat).marker),
         {area.left, area.top - footer_height, area.width, area.height + footer_height});
  }
}

void Hud::draw_guides_to_play(Batch& batch, const Snapshot& now, const Scene& scene, const ViewOptions& options) const {
  batch.set_opacity(radar_opacity_);
  if (options.radar) draw_radar(batch, setup_.mode.pitch, teams_, now, scene.origin);
  batch.set_opacity(substitutions_opacity_);
  substitutions_.draw(batch, art_.font, teams_, now);
  draw_nameplates(batch, now, options);
  batch.set_opacity(1);
  draw_set_piece_prompts(batch, art_.font, now, scene);
}

void Hud::draw(Batch& batch, const Snapshot& now, double blend, const ViewOptions& options) {
  large_ = options.large;
  const double seconds = to_seconds(now.phase_age) + blend * tick_seconds;
  const bool has_boards = !winners_banner_is_up(now);
  if (!options.calm) draw_confetti(batch, teams_, now, seconds, options.lens);
  draw_last_seconds(batch, art_.font, setup_, now, options);
  if (has_boards) draw_scores(batch, now, options.calm);
  draw_banners(batch, art_.font, teams_, now, seconds, options);
  if (has_boards) draw_notices(batch, now);
}

void Hud::draw_scores(Batch& batch, const Snapshot& now, bool calm) const {
  Turned corner = enlarged(batch, {0, 0}, large_ ? 2 : 1);
  batch.set_opacity(scoreboard_opacity_);
  draw_scoreboard(corner, art_, setup_, teams_, now);
  if (!now.shootout) draw_modifiers_board(corner, art_.font, setup_, now, calm);
  if (now.shootout) draw_shootout_board(corner, art_, teams_, *now.shootout);
  batch.set_opacity(1);
}

void Hud::draw_notices(Batch& batch, const Snapshot& now) const {
  batch.set_opacity(at_least(notice_opacity_, still_legible));
  const std::vector<Notice> notices = decisions_.notices();
  for (int place = 0; const Notice& notice : notices) {
    const int scale = notices.size() == 1 ? scale_of(notice_area(art_.font, notice, 0), large_) : 1;
    Turned top = enlarged(batch, origin_of_a_notice(scale, large_), scale);
    draw_notice(top, art_, teams_[notice.side], notice, place++, now.tick);
  }
  batch.set_opacity(1);
}

// At a kick-off there is room under the widest players for these or a footer, but not for both.
void Hud::draw_nameplates(Batch& batch, const Snapshot& now, const ViewOptions& options) const {
  const bool celebrating = now.phase == Phase::Goal || now.phase == Phase::Break || now.phase == Phase::FullTime;
  if (celebrating || (options.footer > 0 && now.phase == Phase::KickOff) || !now.commentary.empty()) return;
  const int scale = scale_of_nameplates(now, options.large);
  Turned row = enlarged(batch, {0, 0}, scale);
  for (const auto& [index, area] :
       nameplates_of(now, Pixel{screen_width, screen_height - 1 - options.footer} / scale)) {
    const SeenPlayer& player = now.players[index];
    const Team& team = teams_[player.side];
    const Identity who = now.person_in(*player.seat);
    batch.set_opacity(nameplate_opacity_.at(who.marker));
    draw_nameplate(row, art_.font, who, team.squad.at(player.slot), team.kit.shirt, area);
  }
}

}  // namespace toepoke::view
