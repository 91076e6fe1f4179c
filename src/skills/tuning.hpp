// The numbers behind what any footballer can do. Their values are in data/tuning/skills.yaml.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct SenseTuning {
  Tunable their_reaction{"senses.their_reaction", "s", 0, 1, "How long opponents are expected to take to react."};
  Tunable their_reach{"senses.their_reach", "m", 0, 3, "How far they are expected to stretch."};
  Tunable lost_race{"senses.lost_race", "s", -2, 2, "Winning margin at which a race counts as lost."};
  Tunable won_race{"senses.won_race", "s", -2, 2, "Winning margin at which a race counts as safe."};
  Tunable free_space{"senses.free_space", "m", 1, 30, "Room beyond which more is no better."};
  Tunable shooting_range{"senses.shooting_range", "m", 10, 60, "Distance at which a shot has no chance."};
  Tunable point_blank{"senses.point_blank", "m", 0, 10, "Distance at which a shot has its best chance."};
  Tunable chance_share{"senses.chance_share", "", 0, 1, "Share of a place's threat that is its chance of a shot."};
  Tunable their_speed{"senses.their_speed", "m/s", 1, 20,
                      "How fast opponents are expected to close, once they have reacted."};
  Tunable few_to_beat{"senses.few_to_beat", "", 1, 10,
                      "With this many opponents nearer their goal, a place is not in behind at all."};
  Tunable shot_pace{"senses.shot_pace", "m/s", 10, 60, "Speed of a shot, for judging who could block it."};
};

struct KickCraft {
  Tunable pass_arrival{"craft.pass_arrival", "m/s", 2, 25, "Speed at which a pass reaches feet. Less is cut out."};
  Tunable pass_lead{"craft.pass_lead", "", 0, 1, "Share of the receiver's run that a pass to feet allows for."};
  Tunable space_arrival{"craft.space_arrival", "m/s", 1, 20, "Speed at which a pass into space gets there."};
  Tunable wall_margin{"craft.wall_margin", "m", 0, 10, "No pass is aimed nearer a wall than this."};
  Tunable dodge_angle{"craft.dodge_angle", "degrees", 10, 120, "How far off his run a dodge takes him."};
  Tunable lob_hang{"craft.lob_hang", "s", 0.3, 3, "Time in the air of the shortest lob."};
  Tunable lob_pace{"craft.lob_pace", "m/s", 10, 200, "A lob hangs a second longer for each of this many metres."};
  Tunable lob_height{"craft.lob_height", "m", 0, 3, "Height at which a lob reaches its man."};
  Tunable cross_height{"craft.cross_height", "m", 0, 3, "Height at which a cross reaches its man."};
  Tunable softest_shot{"craft.softest_shot", "m/s", 5, 60, "Speed of a tapped shot."};
  Tunable hardest_shot{"craft.hardest_shot", "m/s", 5, 60, "Speed of a shot at full power."};
  Tunable shot_rise{"craft.shot_rise", "", 0, 1, "Share of the goal's height that a full-power shot is aimed at."};
  Tunable inside_post{"craft.inside_post", "m", 0, 3, "How far inside the post a shot for the corner is aimed."};
  Tunable chip_height{"craft.chip_height", "", 0, 1, "Share of the goal's height at which a chip comes down."};
  Tunable header_height{"craft.header_height", "m", 0, 3, "Height at which the CPU puts a cross on a man's head."};
  Tunable longest_throw{"set_piece.longest_throw", "m", 5, 40, "Nobody further off than this is thrown to."};
  Tunable cross_hang{"craft.cross_hang", "s", 0.1, 2, "Time in the air of the shortest cross."};
  Tunable cross_pace{"craft.cross_pace", "m/s", 10, 200, "A cross hangs a second longer for each of this many metres."};
  Tunable chip_clears{"craft.chip_clears", "m", 2, 6, "Height at which a chip passes over a keeper who has come out."};
};

struct MeetingTuning {
  Tunable latest{"meeting.latest", "s", 0, 3, "Longest that he will let a reachable ball run on."};
  Tunable soon{"meeting.soon", "weight", 0, 5, "Getting there early."};
  Tunable stick{"meeting.stick", "weight", 0, 5, "Running the way that he wants to take it."};
  Tunable momentum{"meeting.momentum", "weight", 0, 5, "Running the way that he already is."};
  Tunable square{"meeting.square", "weight", 0, 5, "Coming at the ball's line from the side."};
  Tunable unchallenged{"meeting.unchallenged", "weight", 0, 5, "Getting there before an opponent."};
  Tunable challenged_within{"meeting.challenged_within", "s", 0.05, 3, "An opponent later than this is no challenge."};
  Tunable low{"meeting.low", "weight", 0, 5, "Taking it low enough to control."};
  Tunable highest_trap{"meeting.highest_trap", "m", 0, 2.4, "A ball above this can only be headed."};
  Tunable as_sent{"meeting.as_sent", "weight", 0, 5, "Taking a pass where the passer sent it."};
  Tunable target_range{"meeting.target_range", "m", 1, 30, "Distance from there at which that has faded."};
  Tunable stretches_within{"meeting.stretches_within", "s", 0, 2,
                           "He goes for any ball that a sprint would reach this soon."};
  Tunable haste{"meeting.haste", "", 1, 3, "He runs this much faster than would get him there just in time."};
  Tunable full_desire_within{"meeting.full_desire_within", "s", 0, 5,
                             "Time to ball within which the pull to it is full."};
  Tunable no_desire_beyond{"meeting.no_desire_beyond", "s", 0, 10,
                           "Time to ball beyond which a person is left to run freely."};
  Tunable tug{"meeting.tug", "", 0, 1, "Pull on the other team's designated player in an even race."};
  Tunable tug_fades{"meeting.tug_fades", "s", 0.05, 3, "Losing margin at which that tug has gone."};
  Tunable receiver_priority{"meeting.receiver_priority", "s", 0, 3,
                            "A pass is left to its receiver if he is no later than this."};
  Tunable sprint_within{"meeting.sprint_within", "s", 0, 3,
                        "The CPU sprints for a ball unless it wins by more than this."};
};

struct PressingTuning {
  Tunable berth{"defence.berth", "m", 0.1, 5, "Room that a presser leaves as he runs round the carrier."};
  Tunable stand_off{"defence.stand_off", "m", 0, 5,
                    "How far goal-side of the ball the presser stands once he is going in."};
  Tunable slide_lead{"defence.slide_lead", "s", 0.05, 1, "He slides at where the ball will be by then."};
};

// Each side has two: the CPU's, which its level and weights may change, and its people's, which they never do.
struct SkillTuning {
  SenseTuning senses;
  KickCraft craft;
  MeetingTuning meeting;
  PressingTuning pressing;
};

}  // namespace toepoke
