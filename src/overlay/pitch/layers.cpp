#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {

const std::vector<Layer>& all_layers() {
  using enum LegendKey::Shape;
  using namespace inks;
  constexpr ImU32 his_side = 0;
  // clang-format off
  static const std::vector<Layer> layers{
      {influence_layer, draw_influence, false,
       "What each spot is worth, as an offer of a pass or as cover. For a carrier or keeper, to the nearest mate.",
       {{Heat, white, "worst to best spot"}}},
      {"Value", draw_value, false,
       "What it would be worth to the side if this player had the ball at each spot, and nobody else moved.",
       {{Heat, white, "least to most value"}}},
      {"Shape", draw_shape, false,
       "The formation is a rectangle that follows the ball. Its spots are the anchors, and go to whoever is best placed.",
       {{Line, his_side, "attacking shape"}, {Dashes, his_side, "defending shape"}, {Dot, his_side, "anchor"},
        {Line, pink, "swap"}, {Ring, white, "focus"}}},
      {"Marking", draw_marking, false,
       "Who marks whom. The thicker the line, the further the marker stands from the anchor towards the marking place.",
       {{Line, orange, "marks"}, {Dot, orange, "marking place"}}},
      {"Offside", draw_lines, false,
       "The line that this side must stay behind, if the mode has the law, and the depth that its own defence holds.",
       {{Line, bad, "offside line"}, {Dashes, his_side, "back line"}}},
      {"Angles", draw_angles, false,
       "36 rays round the ball. The open ones nearest 45 degrees go to the two nearest supporters.",
       {{Line, good, "open angle"}, {Line, bad, "blocked"}, {Dot, cyan, "angle given out"}}},
      {"Senses", draw_senses, false,
       "The areas that the player feels, the sight of each corner of the goal, and the lane to each team-mate.",
       {{Ring, gold, "control"}, {Ring, orange, "near ball"}, {Ring, white, "space"}, {Line, good, "clear line"},
        {Line, bad, "closed line"}}},
      {"Targets", draw_targets, false,
       "Where each of the side is going, and the leash round this player's place.",
       {{Line, his_side, "chosen spot"}, {Line, pink, "run"}, {Ring, his_side, "leash"}, {Dot, cyan, "keeper's reading"}}},
      {"Time to ball", draw_time_to_ball, false,
       "The ground that a player can reach drifts along and then grows. The time is when the ball first lies in it.",
       {{Ring, gold, "first to the ball"}, {Ring, white, "nearest rival"}, {Dot, gold, "meeting point"}}},
      {"Ball path", draw_ball_path, true,
       "The next three seconds, exactly as they will be unless somebody plays it.",
       {{Line, white, "predicted ball"}}},
      {"Dribbles", draw_dribbles, false,
       "The directions that this player rated when last on the ball. A gap is a way that was blocked.",
       {{Heat, white, "worst to best dribble"}}},
      {"Fans", draw_fans, true,
       "After \"Try them all\": the ball in each try, until somebody else plays it.",
       {{Dot, good, "kept"}, {Dot, bad, "lost"}, {Dot, gold, "led to a goal"}}},
      {"Options", draw_options, true,
       "The decision that the Why tab shows.",
       {{Line, gold, "chosen"}, {Dashes, white, "runners-up"}, {Dot, white, "other options"}}},
      {"Touches", draw_touches, false,
       "The clip that is about to play the ball: where the limb will be, what it can reach, and the slide into place.",
       {{Dot, cyan, "touch point"}, {Ring, cyan, "reach"}, {Line, gold, "slide"}}},
      {"Bodies", draw_bodies, false,
       "Only bodies that are about to meet something go into the Box2D world.",
       {{Ring, pink, "in Box2D"}, {Ring, white, "moved by hand"}, {Line, white, "velocity"}}},
      {"Calls", draw_calls, true,
       "Messages between players: pass to me, pass coming, leave it, and keeper out.",
       {{Dashes, cyan, "a call"}}},
      {"Ids", draw_ids, false,
       "Each player's id, as the panels, traces and scenarios have it.",
       {{Dot, his_side, "id"}}},
      {"Doing", draw_doings, false,
       "The leaf of each player's tree that is running.",
       {{Dot, his_side, "running leaf"}}},
      {"Ghosts", draw_ghosts, true,
       "After winding back and changing something: where everyone was the first time.",
       {{Ring, white, "first outcome"}}}};
  // clang-format on
  return layers;
}

void draw_layers(PitchPainter& painter, const Inspection& seen) {
  for (const Player& player : seen.match().players) painter.make_way_for(player.pos);
  if (seen.subject == nobody) {
    draw_ball_path(painter, seen);
    return;
  }
  for (const Layer& layer : all_layers()) {
    if (seen.picks.layers.contains(layer.name)) layer.draw(painter, seen);
  }
  draw_hovered_option(painter, seen);
}

}  // namespace toepoke::overlay
