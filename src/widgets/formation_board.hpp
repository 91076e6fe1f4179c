// The two boards of the tactics editor: a formation as it is drawn, and as the team then really stands.
#pragma once

#include "match/setup.hpp"
#include "widgets/pen.hpp"

namespace toepoke::widgets {

// Both attack upwards.
struct PlanBoard {
  Box area;

  [[nodiscard]] Pixel pixel_of(const Spot& spot) const;
  [[nodiscard]] Vec2 place_at(Pixel pixel) const;

  // With each spot's role, its job and what it takes.
  void draw(Pen& pen, const Team& team, std::optional<int> chosen, bool held) const;
};

struct StandingBoard {
  Box area;
  const MatchSetup& setup;

  [[nodiscard]] Pixel pixel_of(Vec2 point) const;
  [[nodiscard]] Vec2 point_at(Pixel pixel) const;

  // The home team in its kit and the other as dots.
  void draw(Pen& pen, const BySide<std::vector<Vec2>>& places, std::optional<int> chosen) const;
  void draw_ball(Pen& pen, Vec2 ball, bool held) const;
};

}  // namespace toepoke::widgets
