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
  Tunable backs_off{"defence.backs_off", "", 0, 1,
                    "Share of a run at which he can give ground to a man who runs at him."};
  Tunable leans{"defence.leans", "m", 0, 5, "Deviation of how far to one side of a carrier he stands."};
  Tunable sold_within{"defence.sold_within", "m", 0, 10, "A turn wrong-foots him if he is this near."};
  Tunable sold_for{"defence.sold_for", "s", 0, 3, "Time that it costs him, if it goes against his lean."};
  Tunable guessed_right{"defence.guessed_right", "", 0, 1, "Share of that time if it goes with his lean."};
  Tunable wary_for{"defence.wary_for", "s", 0, 10, "Time for which he cannot be wrong-footed again."};
  Tunable duel_spread{"defence.duel_spread", "", 0, 1,
                      "Effect on that time of the carrier's control against his own tackling."};
  Tunable same_way{"defence.same_way", "degrees", 0, 180, "A dribble that turns by less than this surprises nobody."};
  Tunable tracks_within{"defence.tracks_within", "m", 0, 80,
                        "This near his goal he sprints after a man who has got away from him."};
  Tunable watches_a_cross{"defence.watches_a_cross", "", 1, 5,
                          "How many times as long a defence takes to react to a cross."};
  Tunable contains_at{"defence.contains_at", "m", 0, 15,
                      "How much further off the presser waits, far from his goal, while the carrier settles."};
  Tunable contains_for{"defence.contains_for", "s", 0, 10, "How long he gives him to settle."};
  Tunable dodge_sells{"defence.dodge_sells", "", 0, 3, "How many times as long a dodge costs him as a turn."};
  Tunable open_door{"defence.open_door", "m", 0, 5,
                    "A carrier who runs by this far to his side has wrong-footed him too."};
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
  Tunable cuts_at{"cover.cuts_at", "", 0, 1, "Share of the way to its receiver at which a pass is cut."};
};

}  // namespace toepoke
