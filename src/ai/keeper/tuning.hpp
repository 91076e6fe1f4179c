// The numbers behind a keeper's mind. Their values are in data/tuning/ai.yaml.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct KeeperTuning {
  Tunable near_depth{"keeper.near_depth", "m", 0, 10, "How far he comes out to a ball at the edge of his area."};
  Tunable set_depth{"keeper.set_depth", "m", 0, 10, "How far out he stands for a long shot."};
  Tunable far_depth{"keeper.far_depth", "m", 0, 20, "How far out he stands with the ball at the other end."};
  Tunable side_step{"keeper.side_step", "m/s", 1, 12, "His speed across goal while he faces a shot."};
  Tunable leaves_beyond{"keeper.leaves_beyond", "m", 0, 5, "He leaves a ball that will miss by more than this."};
  Tunable leaves_faster_than{"keeper.leaves_faster_than", "m/s", 0, 40,
                             "But he goes for one that is slower than this."};
  Tunable standing_reach{"keeper.standing_reach", "m", 0, 3, "He stays on his feet for a ball that passes this near."};
  Tunable diving_reach{"keeper.diving_reach", "m", 0, 3, "How far he expects to stretch in a dive."};
  Tunable takes_lob_above{"keeper.takes_lob_above", "m", 0, 3,
                          "Given time, he backs away from a lob until it has bounced this high."};
  Tunable takes_lob_below{"keeper.takes_lob_below", "m", 0, 3,
                          "Given time, he backs away from a lob until it has dropped this low."};
  Tunable dives_within{"keeper.dives_within", "s", 0.05, 1, "He dives no earlier than this before the ball arrives."};
  Tunable reads_every{"keeper.reads_every", "s", 0.02, 1,
                      "Time between his looks at a shot. More lets swerve beat him."};
  Tunable reaction_spread{"keeper.reaction_spread", "", 0, 1, "Share by which his reaction varies from kick to kick."};
  Tunable misjudge{"keeper.misjudge", "m", 0, 3, "Deviation of where he thinks the hardest shot will pass."};
  Tunable judges_below{"keeper.judges_below", "m/s", 0, 40, "He judges a ball this slow with no error."};
  Tunable keeping_spread{"keeper.keeping_spread", "", 0, 1, "Effect of the keeping rating on that."};
  Tunable sweeps{"keeper.sweeps", "m", 0, 30, "How far outside his area he comes for a ball that he is sure of."};
  Tunable sure_by{"keeper.sure_by", "s", 0, 2, "Winning margin that makes him sure."};
  Tunable smothers_within{"keeper.smothers_within", "m", 0, 15, "He goes for a dribbled ball that comes this near."};
  Tunable closes_down{"keeper.closes_down", "s", 0, 2, "Or that a run at goal will bring that near by then."};
  Tunable called_for{"keeper.called_for", "s", 0, 3, "How long he keeps coming after he is called out."};
  Tunable caution{"keeper.caution", "", 1, 5, "He judges a lane as though his pass took this many times as long."};
  Tunable looks_up{"keeper.looks_up", "s", 0, 4, "Time that he holds the ball before he plays it."};
  Tunable claims_within{"keeper.claims_within", "m", 0, 20,
                        "He comes for a contested cross this near his goal, and otherwise stays."};
  Tunable in_two_minds{"keeper.in_two_minds", "m", 0, 5,
                       "Deviation of how far he will come, from one cross to the next."};
  Tunable back_pedal{"keeper.back_pedal", "m/s", 0, 12, "His speed backwards, until he has turned."};
  Tunable turns_in{"keeper.turns_in", "s", 0, 3, "Time that he takes to turn and chase a ball that has gone over him."};
  Tunable back_dive{"keeper.back_dive", "", 0, 1, "Share of its speed that a dive has straight backwards."};
  Tunable swerve_misjudge{"keeper.swerve_misjudge", "m", 0, 3, "Added to his misjudgement by a full bend."};
  Tunable runs_with{"keeper.runs_with", "s", 0, 2,
                    "With longer than this to reach a shot he runs; with less he side-steps."};
};

}  // namespace toepoke
