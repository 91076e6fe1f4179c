// What can be drawn on the pitch. A new layer is a function here and a row in layers.cpp.
//
// A layer that is about one player or one team is about the study's subject, or his team.
#pragma once

#include "overlay/pitch/chalk.hpp"
#include "overlay/study.hpp"

namespace toepoke {

struct LegendKey {
  enum class Shape : std::uint8_t { Line, Dashes, Ring, Dot, Heat };

  Shape shape;
  ImU32 colour;  // 0 for that of his side
  std::string_view meaning;
};

struct Layer {
  std::string_view name;
  void (*draw)(Chalk&, const Study&);
  bool on_at_first;
  std::string_view help;
  std::vector<LegendKey> legend;
};

// From the bottom up.
const std::vector<Layer>& all_layers();
void draw_layers(Chalk& chalk, const Study& study);

// ball_layers.cpp
void draw_ball_path(Chalk& chalk, const Study& study);
void draw_time_to_ball(Chalk& chalk, const Study& study);
void draw_touches(Chalk& chalk, const Study& study);
void draw_bodies(Chalk& chalk, const Study& study);
void draw_ghosts(Chalk& chalk, const Study& study);

// team_layers.cpp
void draw_shape(Chalk& chalk, const Study& study);
void draw_marking(Chalk& chalk, const Study& study);
void draw_angles(Chalk& chalk, const Study& study);
void draw_lines(Chalk& chalk, const Study& study);
void draw_targets(Chalk& chalk, const Study& study);

// player_layers.cpp
void draw_options(Chalk& chalk, const Study& study);
void draw_hovered_option(Chalk& chalk, const Study& study);
void draw_dribbles(Chalk& chalk, const Study& study);
void draw_senses(Chalk& chalk, const Study& study);
void draw_calls(Chalk& chalk, const Study& study);
void draw_doings(Chalk& chalk, const Study& study);

// influence.cpp
inline constexpr std::string_view influence_layer = "Influence";
void draw_influence(Chalk& chalk, const Study& study);
std::vector<std::string_view> influence_terms(const Study& study);

}  // namespace toepoke
