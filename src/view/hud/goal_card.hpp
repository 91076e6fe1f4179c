// Who scored, with a portrait, and how: from how far, how hard, and from whose pass.
#pragma once

#include "match/snapshot.hpp"
#include "view/figures.hpp"
#include "view/paint/batch.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke::view {

// As in "24 m  ·  104 km/h  ·  Assist: Okafor". Empty for a goal of which nothing more is known.
std::string facts_of_the_goal(const Snapshot& now, const BySide<Team>& teams);

struct GoalCardArt {
  const Setting& setting;
  const Figures& figures;
  const Sheet& sheet;
};

// While a goal is celebrated. It stands on `bottom`.
void draw_goal_card(sf::RenderTarget& canvas, Batch& batch, const GoalCardArt& art, const Snapshot& now, int bottom);

}  // namespace toepoke::view
