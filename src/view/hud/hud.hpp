// The scoreboard, the radar, the nameplates, the board for substitutions, the referee's notices and the banners. All
// but the last fade while the ball or a player who matters is behind them.
#pragma once

#include <array>

#include "match/setup.hpp"
#include "match/team.hpp"
#include "view/art.hpp"
#include "view/hud/decisions.hpp"
#include "view/hud/substitution_board.hpp"
#include "view/paint/batch.hpp"
#include "view/scene.hpp"

namespace toepoke::view {

class Hud {
 public:
  Hud(const MatchSetup& setup, const BySide<Team>& teams, const Art& art, const Decisions& decisions)
      : setup_{setup}, teams_{teams}, art_{art}, decisions_{decisions} {}

  void start_from(const Snapshot& now);
  void watch(const Snapshot& now, const Scene& scene);
  void draw(Batch& batch, const Snapshot& now, const Scene& scene, double blend, bool radar, int footer) const;

 private:
  void draw_nameplates(Batch& batch, const Snapshot& now, int footer) const;

  const MatchSetup& setup_;
  const BySide<Team>& teams_;
  const Art& art_;
  const Decisions& decisions_;
  SubstitutionBoard substitutions_;
  double substitutions_opacity_ = 1;
  double scoreboard_opacity_ = 1;
  double radar_opacity_ = 1;
  double notice_opacity_ = 1;
  std::array<double, marker_count> nameplate_opacity_{};
};

}  // namespace toepoke::view
