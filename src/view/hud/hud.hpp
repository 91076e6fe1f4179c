// The scoreboard, the radar, the nameplates, the board for substitutions, the referee's notices and the banners. All
// but the last fade while the ball or a player who matters is behind them.
#pragma once

#include <array>

#include "match/setup.hpp"
#include "match/team.hpp"
#include "view/art.hpp"
#include "view/hud/decisions.hpp"
#include "view/hud/substitution_board.hpp"
#include "view/match_view.hpp"
#include "view/paint/batch.hpp"
#include "view/scene.hpp"

namespace toepoke::view {

class Hud {
 public:
  Hud(const MatchSetup& setup, const BySide<Team>& teams, const Art& art, const Decisions& decisions)
      : setup_{setup}, teams_{teams}, art_{art}, decisions_{decisions} {}

  void start_from(const Snapshot& now);
  void watch(const Snapshot& now, const Scene& scene);
  // What only a wide view has: the radar, the nameplates and the prompts at a set piece.
  void draw_guides_to_play(Batch& batch, const Snapshot& now, const Scene& scene, const ViewOptions& options) const;
  void draw(Batch& batch, const Snapshot& now, double blend, const ViewOptions& options);

 private:
  void draw_scores(Batch& batch, const Snapshot& now, bool calm) const;
  void draw_notices(Batch& batch, const Snapshot& now) const;
  void draw_nameplates(Batch& batch, const Snapshot& now, const ViewOptions& options) const;

  const MatchSetup& setup_;
  const BySide<Team>& teams_;
  const Art& art_;
  const Decisions& decisions_;
  SubstitutionBoard substitutions_;
  bool large_ = false;  // as last drawn, which decides what they cover
  double substitutions_opacity_ = 1;
  double scoreboard_opacity_ = 1;
  double radar_opacity_ = 1;
  double notice_opacity_ = 1;
  std::array<double, marker_count> nameplate_opacity_{};
};

}  // namespace toepoke::view
