// The numbers behind a team's plan. Their values are in data/tuning/ai.yaml.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct SystemSwitches {
  Tunable shape{"systems.shape", "", 0, 1, "With 0, the formation stands still in the middle of the pitch."};
  Tunable swapping{"systems.swapping", "", 0, 1, "With 0, nobody covers another's spot."};
  Tunable marking{"systems.marking", "", 0, 1, "With 0, the side defends by holding its zones."};
  Tunable support{"systems.support", "", 0, 1, "With 0, the side attacks by holding its shape."};
  Tunable runs{"systems.runs", "", 0, 1, "With 0, nobody runs in behind, overlaps or attacks the box."};
};

struct ShapeTuning {
  Tunable attack_length{"shape.attack_length", "", 0.1, 0.8, "Share of the pitch's length covered with the ball."};
  Tunable attack_width{"shape.attack_width", "", 0.1, 0.9, "Share of its width covered with the ball."};
  Tunable attack_push{"shape.attack_push", "", -0.5, 0.5,
                      "Share of its length that the team stands ahead of the ball."};
  Tunable attack_follows{"shape.attack_follows", "", 0, 1.5, "How far the rectangle follows the ball up and down."};
  Tunable defence_length{"shape.defence_length", "", 0.1, 0.8, "Share of the pitch's length covered without the ball."};
  Tunable defence_width{"shape.defence_width", "", 0.1, 0.9, "Share of its width covered without the ball."};
  Tunable defence_push{"shape.defence_push", "", -0.5, 0.5, "The same push without the ball; negative drops off."};
  Tunable defence_follows{"shape.defence_follows", "", 0, 1.5, "The same following without the ball."};
  Tunable squeeze{"shape.squeeze", "", 0, 0.8,
                  "Share of its length that a defence gives up with the ball at its goal."};
  Tunable funnel{"shape.funnel", "", 0, 1, "Share of its width that the back line gives up in front of its goal."};
  Tunable follow_across{"shape.follow_across", "", 0, 1.5, "How far the rectangle follows the ball across."};
  Tunable midfield_travel{"shape.midfield_travel", "", 0, 1,
                          "How much further midfield follows it up and down than the other lines."};
  Tunable central_pull{"shape.central_pull", "", 0, 1, "How far central players are drawn across to the ball."};
  Tunable near_pull{"shape.near_pull", "", 0, 1, "How far a defending player beside the ball is drawn to it."};
  Tunable near_range{"shape.near_range", "m", 1, 40, "Distance at which that pull has faded."};
  Tunable end_margin{"shape.end_margin", "m", 1, 15, "The team's rectangle stays this far from the goal lines."};
  Tunable side_margin{"shape.side_margin", "m", 1, 10, "The team's rectangle stays this far from the touchlines."};
  Tunable look_ahead{"shape.look_ahead", "s", 0, 3, "The shape is built round where a dribbled ball will be by then."};
  Tunable defender_drops{"shape.defender_drops", "s", -2, 2, "Laggy balance below which a defender defends."};
  Tunable midfielder_drops{"shape.midfielder_drops", "s", -2, 2, "The same for a midfielder."};
  Tunable striker_drops{"shape.striker_drops", "s", -2, 2, "The same for a striker."};
  Tunable drop_blend{"shape.drop_blend", "s", 0.01, 1, "Balance either side of that over which he changes his mind."};
  Tunable back_defensiveness{"shape.back_defensiveness", "", 0, 1,
                             "How far a centre back's place is that of a marker."};
  Tunable front_defensiveness{"shape.front_defensiveness", "", 0, 1, "How far a striker's place is that of a marker."};
  Tunable defensiveness_swing{"shape.defensiveness_swing", "", 0, 1,
                              "How far the laggy balance moves both, either way."};
  Tunable line_behind_ball{"shape.line_behind_ball", "m", 0, 15,
                           "The back line stays at least this far behind the ball."};
  Tunable every{"shape.every", "s", 0.02, 0.2, "Time between updates of the places in the shape."};
  Tunable swaps_every{"shape.swaps_every", "s", 0.02, 5, "Time between looks at who should fill which spot."};
  Tunable swap_worth{"shape.swap_worth", "m", 0, 60, "Nobody leaves his own spot to save less running than this."};
  Tunable urgent_spots{
      "shape.urgent_spots", "", 1, 10,
      "How many times as much it matters to fill a back spot without the ball, or a front one with it."};
  Tunable covers_chaser{
      "shape.covers_chaser", "m", 0, 40,
      "Another fills in for a defender who goes to the ball, if the swap costs less than a run of this length."};
};

struct StyleTuning {
  Tunable depth{"style.depth", "", 0, 0.3,
                "Share of the pitch's length that the deepest or highest style moves the team."};
  Tunable width{"style.width", "", 0, 0.5, "Share by which the widest or narrowest changes its width."};
  Tunable pressing{"style.pressing", "", 0, 1,
                   "Share by which pressing changes the wait before a tackle, and the wish to back one up."};
  Tunable pressing_push{"style.pressing_push", "", 0, 0.3,
                        "Share of the pitch's length that the keenest press moves a defence up."};
  Tunable counter_drop{"style.counter_drop", "", 0, 0.3,
                       "Share of the pitch's length that the keenest counter-attack moves a defence back."};
  Tunable counter_lasts{"style.counter_lasts", "s", 0, 10, "Time after winning the ball for which a side is breaking."};
  Tunable directness{"style.directness", "", 0, 1,
                     "Share by which a break, or chasing the game, favours threat and runs over safety."};
  Tunable late_from{"style.late_from", "", 0, 1,
                    "Share of the match after which a side that is behind starts to take risks."};
  Tunable crossing{"style.crossing", "", 0, 3,
                   "Effect of width on the liking for a cross. Over 1, a narrow side shuns them."};
};

struct JobTuning {
  Tunable backer_behind{"jobs.backer_behind", "m", 0, 40, "How far behind the ball the backer stays."};
  Tunable outlet_ahead{"jobs.outlet_ahead", "m", 0, 40, "How far ahead of the ball the winger waits."};
  Tunable overlaps_by{"jobs.overlaps_by", "", 0, 0.3,
                      "Share of the pitch's length by which a spot that is told to overlap goes beyond the ball."};
  Tunable guard_depth{"jobs.guard_depth", "", 0, 1,
                      "Share of the way from his goal to the ball at which its guard stands."};
  Tunable guard_sure_by{"jobs.guard_sure_by", "s", 0, 2,
                        "Winning margin for which the goal's guard leaves it for the ball."};
  Tunable guard_within{"jobs.guard_within", "m", 0, 40, "The furthest that the goal's guard comes out."};
  Tunable press_line{"jobs.press_line", "", 0, 1.5, "Share of the way up the pitch beyond which a side stands off."};
  Tunable stands_off{"jobs.stands_off", "m", 0, 20, "How far a side stands off the ball beyond its press line."};
  Tunable loses_patience{
      "jobs.loses_patience", "s", 0, 30,
      "A side stops standing off once the others have had the ball this long, and hunts them if they will not attack."};
  Tunable guard_meets_within{"jobs.guard_meets_within", "m", 0, 60,
                             "With no keeper, the last man goes to meet a carrier who is through and this near goal."};
  Tunable guard_joins_in{"jobs.guard_joins_in", "", 0, 1,
                         "With no keeper, share of the way to his place in the attack that the last man goes."};
};

struct IntentionTuning {
  Tunable lasts{"intention.lasts", "s", 0.5, 60, "Time after which a side that still has the ball thinks again."};
  Tunable wing{"intention.wing", "weight", 0, 5, "The liking of any side for going down the wing."};
  Tunable switch_play{"intention.switch_play", "weight", 0, 5, "The same for switching play."};
  Tunable direct{"intention.direct", "weight", 0, 5, "The same for going direct."};
  Tunable patient{"intention.patient", "weight", 0, 5, "The same for keeping the ball."};
  Tunable counter{"intention.counter", "weight", 0, 5, "The same for breaking, just after winning it."};
  Tunable style{"intention.style", "weight", 0, 5, "Suiting the team's style."};
  Tunable left_open{"intention.left_open", "weight", 0, 5, "Going where the defence has left room."};
  Tunable score{"intention.score", "weight", 0, 5, "Suiting the score: patient when ahead, and direct when chasing."};
  Tunable whim{"intention.whim", "weight", 0, 5,
               "The most that a side overrates one by, so that it does not always do the same."};
  Tunable fills_box_within{"intention.fills_box_within", "m", 0, 60,
                           "With the ball wide and this near their line, three men make for the box."};
};

}  // namespace toepoke
