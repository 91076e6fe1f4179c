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
  fade(scoreboard_opacity_, scoreboard_area());
  fade(radar_opacity_, radar_area(setup_.mode.pitch));
  const std::vector<Notice> notices = decisions_.notices();
  fade(notice_opacity_, notices.empty() ? Box{} : notice_area(art_.font, notices.front(), 0));
  for (const auto& [player, area] : nameplates_of(now, screen_height)) {
    // With the room that it takes when a footer lifts it.
    fade(nameplate_opacity_.at(now.person_in(*now.players[player].seat).marker),
         {area.left, area.top - footer_height, area.width, area.height + footer_height});
  }
}

void Hud::draw(Batch& batch, const Snapshot& now, const Scene& scene, double blend, bool radar, int footer) const {
  batch.set_opacity(scoreboard_opacity_);
  draw_scoreboard(batch, art_, setup_, teams_, now);
  if (!now.shootout) draw_modifiers_board(batch, art_.font, setup_, now);
  if (now.shootout) draw_shootout_board(batch, art_, teams_, *now.shootout);
  batch.set_opacity(radar_opacity_);
  if (radar) draw_radar(batch, setup_.mode.pitch, teams_, now, scene.origin);
  batch.set_opacity(substitutions_opacity_);
  substitutions_.draw(batch, art_.font, teams_, now);
  draw_nameplates(batch, now, footer);
  batch.set_opacity(at_least(notice_opacity_, still_legible));
  for (int place = 0; const Notice& notice : decisions_.notices()) {
    draw_notice(batch, art_, teams_[notice.side], notice, place++, now.tick);
  }
  batch.set_opacity(1);
  draw_set_piece_prompts(batch, art_.font, now, scene);
  draw_banners(batch, art_.font, teams_, now, to_seconds(now.phase_age) + blend * tick_seconds);
}

// At a kick-off there is room under the widest players for these or a footer, but not for both.
void Hud::draw_nameplates(Batch& batch, const Snapshot& now, int footer) const {
  const bool celebrating = now.phase == Phase::Goal || now.phase == Phase::Break || now.phase == Phase::FullTime;
  if (celebrating || (footer > 0 && now.phase == Phase::KickOff)) return;
  for (const auto& [index, area] : nameplates_of(now, screen_height - 1 - footer)) {
    const SeenPlayer& player = now.players[index];
    const Team& team = teams_[player.side];
    const Identity who = now.person_in(*player.seat);
    batch.set_opacity(nameplate_opacity_.at(who.marker));
    draw_nameplate(batch, art_.font, who, team.squad.at(player.slot), team.kit.shirt, area);
  }
}

}  // namespace toepoke::view
