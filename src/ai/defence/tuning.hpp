// The numbers behind defending. Their values are in data/tuning/ai.yaml.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct DefenceTuning {
  Tunable marks_every{"defence.marks_every", "s", 0.02, 5, "Time between the team's looks at who marks whom."};
  Tunable zone{"defence.zone", "m", 0, 40, "A player marks nobody who is further than this from his zone."};
  Tunable danger_reach{"defence.danger_reach", "m", 0, 40,
                       "How much further from his zone he will go to mark the most dangerous man."};
  Tunable beaten_cost{"defence.beaten_cost", "m", 0, 40,
                      "A man who is already past him counts as this much further off."};
  Tunable tightness{"defence.tightness", "", 0, 1, "How far he leaves his anchor to mark, away from his own goal."};
  Tunable goal_side{"defence.goal_side", "m", 0, 10, "How far goal-side of his man he stands."};
  Tunable anticipation{"defence.anticipation", "s", 0, 2, "He marks where his man will be by then."};
  Tunable steps_out{"defence.steps_out", "m", 0, 20, "How far a defender may leave the back line for his man."};
  Tunable jockey_off{"defence.jockey_off", "m", 0, 5,
                     "How far goal-side of the ball the presser waits for his moment."};
  Tunable contested_within{"defence.contested_within", "m", 0, 10, "With both sides this near, the ball is contested."};
  Tunable keeps_away{"defence.keeps_away", "m", 0, 20, "Everyone else keeps this far from a contested ball."};
  Tunable near_ball{"defence.near_ball", "m", 0, 15, "Anyone this near their carrier gets goal-side of him."};
  Tunable covers_within{"defence.covers_within", "m", 0, 40,
                        "Anyone this near the line of an open shot runs to block it."};
  Tunable tackle_range{"defence.tackle_range", "m", 1, 10, "Distance from the ball at which he lines up a tackle."};
  Tunable delay_spread{"defence.delay_spread", "", 0, 1, "Share by which his wait before it varies."};
  Tunable last_ditch{"defence.last_ditch", "", 0, 1, "Share of the level's tackle delay that is left at his own area."};
  Tunable going_past{"defence.going_past", "m/s", 0, 20, "He need not wait to slide at a ball crossing him this fast."};
  Tunable rashness{"defence.rashness", "", 0, 1,
                   "How readily he slides through the man, beside how readily at a free ball."};
  Tunable second_thoughts{"defence.second_thoughts", "", 0, 1,
                          "Share of that left in his own area, or once he is booked."};
  Tunable hopeless{"defence.hopeless", "s", 0, 3, "He gives up a loose ball that he would lose by more than this."};
  Tunable helps_within{"defence.helps_within", "m", 0, 130,
                       "This near goal, a team-mate goes in on a man whom a person has not stopped."};
  Tunable leaves_for{"defence.leaves_for", "s", 0, 3,
                     "He leaves a ball to a person who is running for it and no later than this."};
};

struct CoverTuning {
  Tunable every{"cover.every", "s", 0.02, 5, "Time between a defender's looks round."};
  Tunable reach{"cover.reach", "m", 0.5, 10, "Distance from a line or a spot at which he no longer covers it."};
  Tunable backs_up_at{"cover.backs_up_at", "m", 0, 20, "How far behind the ball the presser's cover stands."};
  Tunable in_shape{"cover.in_shape", "weight", 0, 5, "Being near his place."};
  Tunable marks{"cover.marks", "weight", 0, 5, "Being goal-side of his man, by how dangerous that man is."};
  Tunable cuts_pass{"cover.cuts_pass", "weight", 0, 5, "Being in the line of a pass, by how dangerous it would be."};
  Tunable blocks_shot{"cover.blocks_shot", "weight", 0, 5, "Being in the line of a shot, by its chance."};
  Tunable guards_goal{"cover.guards_goal", "weight", 0, 5, "Being in front of goal, by the danger."};
  Tunable backs_up{"cover.backs_up", "weight", 0, 5, "Being behind the presser."};
  Tunable far_to_go{"cover.far_to_go", "weight", 0, 5, "Against a spot that is far from him."};
  Tunable far_from_ball{"cover.far_from_ball", "weight", 0, 5, "Against a spot that is far from the carrier."};
  Tunable crowding{"cover.crowding", "weight", 0, 5, "Against a spot that is on top of a team-mate."};
  Tunable second_tackler{"cover.second_tackler", "weight", 0, 5,
                         "Against a spot at the ball, when a team-mate is there already."};
};

}  // namespace toepoke
