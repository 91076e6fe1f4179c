// What can be drawn on the pitch. A new layer is a function here and a row in layers.cpp.
//
// A layer that is about one player or one team is about the inspection's subject, or his team.
#pragma once

#include "overlay/inspection.hpp"
#include "overlay/pitch/pitch_painter.hpp"

namespace toepoke::overlay {

struct LegendKey {
  enum class Shape : std::uint8_t { Line, Dashes, Ring, Dot, Heat };

  Shape shape;
  ImU32 colour;  // 0 for that of his side
  std::string_view meaning;
};

struct Layer {
  std::string_view name;
  void (*draw)(PitchPainter&, const Inspection&);
  bool on_at_first;
  std::string_view help;
  std::vector<LegendKey> legend;
};

// From the bottom up.
const std::vector<Layer>& all_layers();
void draw_layers(PitchPainter& painter, const Inspection& seen);

// ball_layers.cpp
void draw_ball_path(PitchPainter& painter, const Inspection& seen);
void draw_time_to_ball(PitchPainter& painter, const Inspection& seen);
void draw_touches(PitchPainter& painter, const Inspection& seen);
void draw_bodies(PitchPainter& painter, const Inspection& seen);
void draw_ghosts(PitchPainter& painter, const Inspection& seen);

// team_layers.cpp
void draw_shape(PitchPainter& painter, const Inspection& seen);
void draw_marking(PitchPainter& painter, const Inspection& seen);
void draw_angles(PitchPainter& painter, const Inspection& seen);
void draw_lines(PitchPainter& painter, const Inspection& seen);
void draw_targets(PitchPainter& painter, const Inspection& seen);

// player_layers.cpp
void draw_options(PitchPainter& painter, const Inspection& seen);
void draw_hovered_option(PitchPainter& painter, const Inspection& seen);
void draw_dribbles(PitchPainter& painter, const Inspection& seen);
void draw_senses(PitchPainter& painter, const Inspection& seen);
void draw_calls(PitchPainter& painter, const Inspection& seen);
void draw_ids(PitchPainter& painter, const Inspection& seen);
void draw_doings(PitchPainter& painter, const Inspection& seen);

// foresight_layers.cpp
void draw_value(PitchPainter& painter, const Inspection& seen);
void draw_fans(PitchPainter& painter, const Inspection& seen);

// influence.cpp
inline constexpr std::string_view influence_layer = "Influence";
void draw_influence(PitchPainter& painter, const Inspection& seen);
std::vector<std::string_view> influence_terms(const Inspection& seen);

}  // namespace toepoke::overlay
