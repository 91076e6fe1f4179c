// The page before a final: the trophy between the two teams, and the road that each took to it.
#pragma once

#include "saves/campaign.hpp"
#include "widgets/team_photo.hpp"
#include "widgets/trophy.hpp"

namespace toepoke::widgets {

class FinalPage {
 public:
  // What it leaves free, under the trophy.
  static constexpr menu::Area gap{menu::middle - 92, 188, 184, 126};

  // The campaign must outlive it, and have both finalists. Needs a display, and throws FileError.
  FinalPage(const saves::Campaign& campaign, const MatchSetup& setup);

  // Covers the whole screen.
  void draw(Pen& pen, Tick age) const;

 private:
  void draw_road(Pen& pen, int team, Box area) const;
  void draw_step(Pen& pen, int team, int round, Box line) const;

  const saves::Campaign& campaign_;
  TeamPhoto photo_;
  Trophy trophy_;
};

}  // namespace toepoke::widgets
