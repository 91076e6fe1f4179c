// The numbers behind the players' minds. Their values are in data/tuning/ai.yaml.
// A weight is what an option gains when that rating is 1; only their sizes beside one another matter.
#pragma once

#include "ai/attack/tuning.hpp"
#include "ai/defence/tuning.hpp"
#include "ai/keeper/tuning.hpp"
#include "ai/team/tuning.hpp"

namespace toepoke {

struct SenseTuning {
  Tunable their_reaction{"senses.their_reaction", "s", 0, 1, "How long opponents are expected to take to react."};
  Tunable their_reach{"senses.their_reach", "m", 0, 3, "How far they are expected to stretch."};
  Tunable lost_race{"senses.lost_race", "s", -2, 2, "Winning margin at which a race counts as lost,"};
  Tunable won_race{"senses.won_race", "s", -2, 2, "and at which it counts as safe."};
  Tunable free_space{"senses.free_space", "m", 1, 30, "Room beyond which more is no better."};
  Tunable shooting_range{"senses.shooting_range", "m", 10, 60, "Distance at which a shot has no chance,"};
  Tunable point_blank{"senses.point_blank", "m", 0, 10, "and at which it has its best."};
  Tunable chance_share{"senses.chance_share", "", 0, 1, "Share of a place's threat that is its chance of a shot."};
  Tunable their_speed{"senses.their_speed", "m/s", 1, 20,
                      "How fast opponents are expected to close, once they have reacted."};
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
  Tunable full_desire_within{"meeting.full_desire_within", "s", 0, 5, "Time to ball within which the pull is full,"};
  Tunable no_desire_beyond{"meeting.no_desire_beyond", "s", 0, 10, "and beyond which a person is left to run freely."};
  Tunable tug{"meeting.tug", "", 0, 1, "Pull on the other team's designated player in an even race."};
  Tunable tug_fades{"meeting.tug_fades", "s", 0.05, 3, "Losing margin at which that tug has gone."};
  Tunable receiver_priority{"meeting.receiver_priority", "s", 0, 3,
                            "A pass is left to its receiver if he is no later than this."};
  Tunable sprint_within{"meeting.sprint_within", "s", 0, 3,
                        "The CPU sprints for a ball unless it wins by more than this."};
};

struct SetPieceTuning {
  Tunable kick_off_pause{"set_piece.kick_off_pause", "s", 0, 6,
                         "Time that the CPU takes over a kick-off or a shoot-out kick,"};
  Tunable short_pause{"set_piece.short_pause", "s", 0, 6, "over a throw-in, goal kick or distant free kick,"};
  Tunable long_pause{"set_piece.long_pause", "s", 0, 6, "and over a dangerous one, or a corner."};
  Tunable dangerous_within{"set_piece.dangerous_within", "m", 0, 60, "A restart this near goal is dangerous."};
  Tunable longest_throw{"set_piece.longest_throw", "m", 5, 40, "Nobody further off than this is thrown to."};
  Tunable stays_up{"set_piece.stays_up", "", 0, 1, "How often a keeper stays in the middle for a penalty."};
  Tunable rooted_for{"set_piece.rooted_for", "s", 0, 1,
                     "A keeper who stays up is this much later in going for a penalty that is out of his reach."};
  Tunable head_start{"set_piece.head_start", "", 0, 1,
                     "A keeper who picks a side at a penalty saves this share of his reaction time."};
  Tunable down_the_middle{"set_piece.down_the_middle", "", 0, 1, "How often the CPU puts a penalty down the middle."};
  Tunable wall_within{"set_piece.wall_within", "m", 0, 60, "A free kick this near goal gets a wall,"};
  Tunable biggest_wall{"set_piece.biggest_wall", "", 1, 6, "of this many from the edge of the area."};
  Tunable wall_holds{"set_piece.wall_holds", "s", 0, 2, "Time for which a wall stands still after the shot."};
  Tunable dip_pace{"set_piece.dip_pace", "m/s", 10, 36, "Mean speed of a shot that goes over it. More hits it."};
};

// Each side has its own.
struct AiTuning {
  SystemSwitches systems;
  ShapeTuning shape;
  StyleTuning style;
  JobTuning jobs;
  SenseTuning senses;
  KickCraft craft;
  MeetingTuning meeting;
  CarrierTuning carrier;
  SupportTuning support;
  RunTuning runs;
  DefenceTuning defence;
  CoverTuning cover;
  KeeperTuning keeper;
  SetPieceTuning set_piece;
};

}  // namespace toepoke
