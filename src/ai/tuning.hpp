// The numbers behind the players' minds. Their values are in data/tuning/ai.yaml.
// A weight is what an option gains when that rating is 1; only their sizes beside one another matter.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct ShapeTuning {
  Tunable attack_length{"shape.attack_length", "", 0.1, 0.8, "Share of the pitch's length covered with the ball."};
  Tunable attack_width{"shape.attack_width", "", 0.1, 0.9, "Share of its width covered with the ball."};
  Tunable attack_push{"shape.attack_push", "", -0.5, 0.5,
                      "Share of its length that the team stands ahead of the ball."};
  Tunable defence_length{"shape.defence_length", "", 0.1, 0.8, "Share of the pitch's length covered without the ball."};
  Tunable defence_width{"shape.defence_width", "", 0.1, 0.9, "Share of its width covered without the ball."};
  Tunable defence_push{"shape.defence_push", "", -0.5, 0.5, "The same push without the ball; negative drops off."};
  Tunable follow_along{"shape.follow_along", "", 0, 1.5, "How far the rectangle follows the ball up and down."};
  Tunable follow_across{"shape.follow_across", "", 0, 1.5, "How far it follows the ball across."};
  Tunable midfield_travel{"shape.midfield_travel", "", 0, 1, "How much further midfield follows it than that."};
  Tunable central_pull{"shape.central_pull", "", 0, 1, "How far central players are drawn across to the ball."};
  Tunable near_pull{"shape.near_pull", "", 0, 1, "How far a defending player beside the ball is drawn to it."};
  Tunable near_range{"shape.near_range", "m", 1, 40, "Distance at which that pull has faded."};
  Tunable end_margin{"shape.end_margin", "m", 1, 15, "The rectangle stays this far from the goal lines,"};
  Tunable side_margin{"shape.side_margin", "m", 1, 10, "and this far from the touchlines."};
  Tunable look_ahead{"shape.look_ahead", "s", 0, 3, "The shape is built round where the ball will be by then."};
  Tunable defender_drops{"shape.defender_drops", "s", -2, 2, "Laggy balance below which a defender defends."};
  Tunable midfielder_drops{"shape.midfielder_drops", "s", -2, 2, "The same for a midfielder."};
  Tunable striker_drops{"shape.striker_drops", "s", -2, 2, "The same for a striker."};
  Tunable drop_blend{"shape.drop_blend", "s", 0.01, 1, "Balance either side of that over which he changes his mind."};
};

struct SenseTuning {
  Tunable their_reaction{"senses.their_reaction", "s", 0, 1, "How long opponents are expected to take to react."};
  Tunable their_reach{"senses.their_reach", "m", 0, 3, "How far they are expected to stretch."};
  Tunable lost_race{"senses.lost_race", "s", -2, 2, "Winning margin at which a race counts as lost,"};
  Tunable won_race{"senses.won_race", "s", -2, 2, "and at which it counts as safe."};
  Tunable free_space{"senses.free_space", "m", 1, 30, "Room beyond which more is no better."};
  Tunable shooting_range{"senses.shooting_range", "m", 10, 60, "Distance at which a shot has no chance,"};
  Tunable point_blank{"senses.point_blank", "m", 0, 10, "and at which it has its best."};
  Tunable chance_share{"senses.chance_share", "", 0, 1, "Share of a place's threat that is its chance of a shot."};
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

struct CarrierTuning {
  Tunable keep{"carrier.keep", "weight", 0, 5, "Still having the ball afterwards."};
  Tunable threat{"carrier.threat", "weight", 0, 5, "Having it somewhere dangerous."};
  Tunable space{"carrier.space", "weight", 0, 5, "Having it with room to play."};
  Tunable risk{"carrier.risk", "weight", 0, 10, "Against losing it somewhere dangerous."};
  Tunable steady{"carrier.steady", "weight", 0, 5, "Dribbling on the way that he is going."};
  Tunable move_it_on{"carrier.move_it_on", "weight", 0, 5, "Passing, once he has had the ball a while."};
  Tunable patience{"carrier.patience", "s", 0.1, 10, "How long a while is."};
  Tunable answer{"carrier.answer", "weight", 0, 5, "Passing to someone who has called for it."};
  Tunable call_lasts{"carrier.call_lasts", "s", 0, 5, "How long he remembers a call."};
  Tunable lob_cost{"carrier.lob_cost", "weight", 0, 5, "Against a ball in the air, which is harder to take."};
  Tunable first_time_cost{"carrier.first_time_cost", "weight", 0, 5, "Against passing without a touch first."};
  Tunable shot{"carrier.shot", "weight", 0, 20, "The chance of scoring."};
  Tunable header_handicap{"carrier.header_handicap", "", 1, 5,
                          "A header is rated as a shot from this many times as far."};
  Tunable clearance{"carrier.clearance", "weight", 0, 5, "Getting rid of it when pressed near his own goal."};
  Tunable dodge_cost{"carrier.dodge_cost", "weight", 0, 5, "Against a dodge, which tires him."};
  Tunable dribble_range{"carrier.dribble_range", "m", 1, 15, "How far ahead he looks when he dribbles."};
  Tunable through_lead{"carrier.through_lead", "m", 1, 20, "How far ahead of a runner a through ball goes."};
  Tunable shortest_pass{"carrier.shortest_pass", "m", 0, 15, "Nobody nearer than this is passed to,"};
  Tunable longest_pass{"carrier.longest_pass", "m", 5, 80, "nor anybody further along the ground."};
  Tunable longest_header{"carrier.longest_header", "m", 5, 40, "nor further than this with the head."};
  Tunable lob_drop{"carrier.lob_drop", "m", 0, 10, "How far short of its target a lob can first be reached."};
  Tunable duel_odds{"carrier.duel_odds", "", 0, 1, "Chance of winning a lob that a distant opponent can just get to."};
  Tunable shortest_lob{"carrier.shortest_lob", "m", 0, 40, "Nobody nearer than this is lobbed to."};
  Tunable plans_within{"carrier.plans_within", "s", 0, 2,
                       "Time to ball at which he starts to decide what to do with it."};
  Tunable sprint_stamina{"carrier.sprint_stamina", "", 0, 1, "He sprints into open grass with more stamina than this."};
};

struct SupportTuning {
  Tunable every{"support.every", "s", 0.02, 5, "Time between a supporter's looks round."};
  Tunable roam{"support.roam", "m", 0, 20, "How far from his anchor he looks for a better spot."};
  Tunable lane{"support.lane", "weight", 0, 5, "A clear pass from the carrier."};
  Tunable space{"support.space", "weight", 0, 5, "Room from opponents."};
  Tunable threat{"support.threat", "weight", 0, 5, "A dangerous place."};
  Tunable spread{"support.spread", "weight", 0, 5, "Room from team-mates."};
  Tunable nearby{"support.nearby", "weight", 0, 5, "Not having far to go, which also stops him dithering."};
  Tunable one_two{"support.one_two", "weight", 0, 5, "Running on into space after his own pass."};
  Tunable berth{"support.berth", "m", 0.1, 5, "Room that he tries to leave when he runs past someone."};
  Tunable ease_in{"support.ease_in", "m", 0.5, 20, "Distance from his spot at which he starts to slow."};
};

struct DefenceTuning {
  Tunable zone{"defence.zone", "m", 0, 40, "A player marks an opponent who is within this of his anchor."};
  Tunable tightness{"defence.tightness", "", 0, 1, "How far he leaves his anchor to do it, near his own goal."};
  Tunable goal_side{"defence.goal_side", "m", 0, 10, "How far goal-side of his man he stands."};
  Tunable anticipation{"defence.anticipation", "s", 0, 2, "He marks where his man will be by then."};
  Tunable jockey_off{"defence.jockey_off", "m", 0, 5,
                     "How far goal-side of the ball the presser waits for his moment,"};
  Tunable stand_off{"defence.stand_off", "m", 0, 5, "and how far once he is going in."};
  Tunable contested_within{"defence.contested_within", "m", 0, 10, "With both sides this near, the ball is contested."};
  Tunable tackle_range{"defence.tackle_range", "m", 1, 10, "Distance from the ball at which he lines up a tackle."};
  Tunable last_ditch{"defence.last_ditch", "", 0, 1, "Share of the level's tackle delay that is left at his own area."};
  Tunable going_past{"defence.going_past", "m/s", 0, 20, "He need not wait to slide at a ball crossing him this fast."};
  Tunable slide_lead{"defence.slide_lead", "s", 0.05, 1, "He slides at where the ball will be by then."};
  Tunable sprint_stamina{"defence.sprint_stamina", "", 0, 1, "He sprints to get into place with more than this."};
};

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
  Tunable dives_within{"keeper.dives_within", "s", 0.05, 1, "He dives no earlier than this before the ball arrives."};
  Tunable reads_every{"keeper.reads_every", "s", 0.02, 1,
                      "Time between his looks at a shot. More lets swerve beat him."};
  Tunable reaction_spread{"keeper.reaction_spread", "", 0, 1, "Share by which his reaction varies from kick to kick."};
  Tunable misjudge{"keeper.misjudge", "m", 0, 3, "Deviation of where he thinks the hardest shot will pass,"};
  Tunable judges_below{"keeper.judges_below", "m/s", 0, 40, "falling to none for a ball this slow."};
  Tunable keeping_spread{"keeper.keeping_spread", "", 0, 1, "Effect of the keeping rating on that."};
  Tunable sweeps{"keeper.sweeps", "m", 0, 30, "How far outside his area he comes for a ball that he is sure of."};
  Tunable sure_by{"keeper.sure_by", "s", 0, 2, "Winning margin that makes him sure."};
  Tunable smothers_within{"keeper.smothers_within", "m", 0, 15, "He goes for a dribbled ball that comes this near."};
  Tunable closes_down{"keeper.closes_down", "s", 0, 2, "Or that a run at goal will bring that near by then."};
  Tunable called_for{"keeper.called_for", "s", 0, 3, "How long he keeps coming after he is called out."};
  Tunable caution{"keeper.caution", "", 1, 5, "He judges a lane as though his pass took this many times as long."};
  Tunable looks_up{"keeper.looks_up", "s", 0, 4, "Time that he holds the ball before he plays it."};
};

struct SetPieceTuning {
  Tunable kick_off_pause{"set_piece.kick_off_pause", "s", 0, 6,
                         "Time that the CPU takes over a kick-off or a shoot-out kick,"};
  Tunable short_pause{"set_piece.short_pause", "s", 0, 6, "over a throw-in, goal kick or distant free kick,"};
  Tunable long_pause{"set_piece.long_pause", "s", 0, 6, "and over a dangerous one, or a corner."};
  Tunable dangerous_within{"set_piece.dangerous_within", "m", 0, 60, "A restart this near goal is dangerous."};
  Tunable longest_throw{"set_piece.longest_throw", "m", 5, 40, "Nobody further off than this is thrown to."};
  Tunable stays_up{"set_piece.stays_up", "", 0, 1, "How often a keeper stays in the middle for a penalty."};
  Tunable down_the_middle{"set_piece.down_the_middle", "", 0, 1, "How often its taker puts it there."};
};

// Each side has its own.
struct AiTuning {
  ShapeTuning shape;
  SenseTuning senses;
  KickCraft craft;
  MeetingTuning meeting;
  CarrierTuning carrier;
  SupportTuning support;
  DefenceTuning defence;
  KeeperTuning keeper;
  SetPieceTuning set_piece;
};

}  // namespace toepoke
