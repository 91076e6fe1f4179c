// The numbers behind attacking. Their values are in data/tuning/ai.yaml.
// A weight is what an option gains when that rating is 1; only their sizes beside one another matter.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct CarrierTuning {
  Tunable keep{"carrier.keep", "weight", 0, 5, "Still having the ball afterwards."};
  Tunable threat{"carrier.threat", "weight", 0, 10, "Having it somewhere dangerous."};
  Tunable in_behind{"carrier.in_behind", "weight", 0, 10, "Having it with few opponents left to beat."};
  Tunable sets_up{"carrier.sets_up", "weight", 0, 20, "Having it where the next touch can be a shot."};
  Tunable space{"carrier.space", "weight", 0, 5, "Having it with room to play."};
  Tunable risk{"carrier.risk", "weight", 0, 10, "Against losing it somewhere dangerous."};
  Tunable role_spread{"carrier.role_spread", "", 0, 1,
                      "Share by which a defender fears that more, and a striker less."};
  Tunable steady{"carrier.steady", "weight", 0, 5, "Dribbling on the way that he is going."};
  Tunable open_grass{"carrier.open_grass", "weight", 0, 5,
                     "Carrying it forward unopposed, which keeps every pass still to play."};
  Tunable move_it_on{"carrier.move_it_on", "weight", 0, 5, "Passing, once he has had the ball a while."};
  Tunable patience{"carrier.patience", "s", 0.1, 10, "How long a while is."};
  Tunable answer{"carrier.answer", "weight", 0, 5, "Passing to a person who has called for it."};
  Tunable answer_run{"carrier.answer_run", "weight", 0, 5, "Passing to a CPU runner who has called for it."};
  Tunable call_lasts{"carrier.call_lasts", "s", 0, 5, "How long he remembers a call."};
  Tunable to_a_person{"carrier.to_a_person", "weight", 0, 5, "Passing to a person, who is there to have the ball."};
  Tunable one_two{"carrier.one_two", "weight", 0, 5, "A short pass with room to run on for the return."};
  Tunable lob_cost{"carrier.lob_cost", "weight", 0, 5, "Against a ball in the air, which is harder to take."};
  Tunable bank_cost{"carrier.bank_cost", "weight", 0, 5, "Against a ball off the wall."};
  Tunable first_time_cost{"carrier.first_time_cost", "weight", 0, 5, "Against passing without a touch first."};
  Tunable cross{"carrier.cross", "weight", 0, 5, "A ball into the box from the wing, whoever gets to it."};
  Tunable shot{"carrier.shot", "weight", 0, 50, "The chance of scoring."};
  Tunable header_handicap{"carrier.header_handicap", "", 1, 5,
                          "A header is rated as a shot from this many times as far."};
  Tunable clearance{"carrier.clearance", "weight", 0, 5, "Getting rid of it when pressed near his own goal."};
  Tunable dodge_cost{"carrier.dodge_cost", "weight", 0, 5, "Against a dodge, which tires him."};
  Tunable dribble_range{"carrier.dribble_range", "m", 1, 15, "How far ahead he looks when he dribbles."};
  Tunable dribble_berth{"carrier.dribble_berth", "m", 0, 5,
                        "A way that passes this near an opponent is not looked at."};
  Tunable through_lead{"carrier.through_lead", "m", 1, 20, "How far ahead of a team-mate a through ball goes."};
  Tunable runners_lead{"carrier.runners_lead", "m", 1, 30,
                       "How far ahead of a team-mate on the last line a through ball goes."};
  Tunable shortest_pass{"carrier.shortest_pass", "m", 0, 15, "Nobody nearer than this is passed to."};
  Tunable longest_pass{"carrier.longest_pass", "m", 5, 80, "Nobody further than this is passed to along the ground."};
  Tunable longest_header{"carrier.longest_header", "m", 5, 40, "Nobody further than this is passed to with the head."};
  Tunable shortest_lob{"carrier.shortest_lob", "m", 0, 40, "Nobody nearer than this is lobbed to."};
  Tunable longest_lob{"carrier.longest_lob", "m", 0, 80, "Nobody further than this is lobbed to."};
  Tunable duel_odds{"carrier.duel_odds", "", 0, 1,
                    "Chance of winning a ball that a more distant opponent also gets to."};
  Tunable line_error{"carrier.line_error", "m", 0, 5, "Deviation of where he thinks the offside line is."};
  Tunable plans_within{"carrier.plans_within", "s", 0, 2,
                       "Time to ball at which he starts to decide what to do with it."};
  Tunable sprint_stamina{"carrier.sprint_stamina", "", 0, 1, "He sprints into open grass with more stamina than this."};
  Tunable plan{"carrier.plan", "weight", 0, 10, "Doing what the side's intention asks."};
  Tunable crossing_place{"carrier.crossing_place", "weight", 0, 10, "Having it where a cross can be put in."};
  Tunable spread{"carrier.spread", "weight", 0, 5, "Carrying it away from his nearest team-mate."};
  Tunable rushed{"carrier.rushed", "weight", 0, 5, "Against passing before he has looked up, when nobody is on him."};
  Tunable looks_up_for{"carrier.looks_up_for", "s", 0.05, 5, "How long looking up takes."};
  Tunable pressed_within{"carrier.pressed_within", "m", 0.5, 15,
                         "An opponent this near is on him, and one at twice this is not."};
  Tunable nerve{"carrier.nerve", "s", 0, 1, "He dribbles as though opponents were this much slower."};
  Tunable shields{"carrier.shields", "m", 0, 10,
                  "An opponent who is behind his dribble counts as this much further off."};
  Tunable stroll{"carrier.stroll", "", 0.2, 1, "Share of a run at which he carries it when there is no hurry."};
  Tunable shield_odds{"carrier.shield_odds", "", 0, 1, "Chance of keeping it with his back to a lone opponent."};
  Tunable take_on{"carrier.take_on", "weight", 0, 5, "Running at a man."};
  Tunable take_on_odds{"carrier.take_on_odds", "", 0, 1, "Chance that he gives himself of beating one."};
  Tunable takes_on_within{"carrier.takes_on_within", "m", 1, 12, "He makes his move on a man who is this near."};
  Tunable take_on_angle{"carrier.take_on_angle", "degrees", 10, 90, "How far off the line to that man he goes."};
  Tunable burst{"carrier.burst", "s", 0, 3, "How long he sprints after that before he looks up."};
  Tunable has_a_go{"carrier.has_a_go", "weight", 0, 10, "A clear sight of goal from long range."};
  Tunable long_range{"carrier.long_range", "m", 5, 60, "The range that he most fancies that from."};
  Tunable curl{"carrier.curl", "", 0, 1, "Aftertouch that he gives a curler."};
  Tunable curls_beyond{"carrier.curls_beyond", "m", 0, 60, "He curls no shot from nearer than this."};
  Tunable chips_beyond{"carrier.chips_beyond", "m", 0, 20,
                       "He thinks of a chip once the keeper is this far from goal."};
  Tunable chip_odds{"carrier.chip_odds", "", 0, 1, "Chance that he gives a chip over a stranded keeper."};
  Tunable heads_within{"carrier.heads_within", "m", 1, 30, "He heads at goal from no further than this."};
  Tunable cut_back{"carrier.cut_back", "weight", 0, 5, "A ball pulled back from the byline."};
  Tunable commits_for{"carrier.commits_for", "s", 0, 2,
                      "A kick that he has decided on stands this long, so that no wind-up is thrown away."};
  Tunable wind_up{"carrier.wind_up", "s", 0, 1, "Time that he allows from a decision to its kick."};
  Tunable instinct{"carrier.instinct", "weight", 0, 20,
                   "Hitting it first time in front of goal, whoever is in the way."};
  Tunable flick_cost{"carrier.flick_cost", "weight", 0, 5, "Against a ball that its man could only head on."};
  Tunable hounded_within{
      "carrier.hounded_within", "m", 0, 20,
      "A person who runs at him from this near will not stop to jockey, so he takes no time and no chances."};
  Tunable wary{"carrier.wary", "s", 0, 1, "He then leaves this much to spare in a dribble, in place of his nerve."};
  Tunable head_down{"carrier.head_down", "weight", 0, 5, "Going on alone, once he is running at their goal with it."};
  Tunable low_cross{"carrier.low_cross", "m", 0, 2.5,
                    "Height at which a cross arrives when nobody is in its way, to be volleyed."};
  Tunable swerve{"carrier.swerve", "weight", 0, 5, "Bending a shot, which a keeper finds harder to read."};
  Tunable selfish{"carrier.selfish", "weight", 0, 10,
                  "Against giving it to someone else, at the end of a long run at their goal."};
};

struct SupportTuning {
  Tunable every{"support.every", "s", 0.02, 5, "Time between a supporter's looks round."};
  Tunable rays_every{"support.rays_every", "s", 0.02, 5,
                     "Time between the team's looks at the carrier's passing angles."};
  Tunable ray_length{"support.ray_length", "m", 3, 30, "How far along an open angle a supporter stands."};
  Tunable pulled_back{"support.pulled_back", "", 0, 1,
                      "A spot beyond a wall or line is taken this share of the way to it."};
  Tunable roam{"support.roam", "m", 0, 20, "How far round him he looks for a better spot."};
  Tunable leash{"support.leash", "m", 1, 40, "The radius round his place that he returns to."};
  Tunable stays_out{"support.stays_out", "s", 0, 20,
                    "He returns to his place after this long out of it without the ball."};
  Tunable lane{"support.lane", "weight", 0, 5, "A clear pass from the carrier."};
  Tunable space{"support.space", "weight", 0, 5, "Room from opponents."};
  Tunable threat{"support.threat", "weight", 0, 5, "A dangerous place."};
  Tunable spread{"support.spread", "weight", 0, 5, "Room from team-mates, most of all in midfield."};
  Tunable in_touch{"support.in_touch", "weight", 0, 5,
                   "Being neither too far ahead of the carrier nor too far behind."};
  Tunable onside{"support.onside", "weight", 0, 5, "Being onside."};
  Tunable in_shape{"support.in_shape", "weight", 0, 5, "Being near his place; more for a defender."};
  Tunable nearby{"support.nearby", "weight", 0, 5, "Not having far to go."};
  Tunable as_before{"support.as_before", "weight", 0, 5, "Keeping to his last choice, which stops him dithering."};
  Tunable angle{"support.angle", "weight", 0, 5, "Taking the passing angle that the team has given him."};
  Tunable onside_by{"support.onside_by", "m", 0, 5, "How far short of the offside line he waits."};
  Tunable berth{"support.berth", "m", 0.1, 5, "Room that he tries to leave when he runs past someone."};
  Tunable ease_in{"support.ease_in", "m", 0.5, 20, "Distance from his spot at which he starts to slow."};
  Tunable sprints_fresh{"support.sprints_fresh", "", 0, 5, "Gain in score for which he sprints with a full bar."};
  Tunable sprints_tired{"support.sprints_tired", "", 0, 10, "Gain in score for which he sprints with an empty bar."};
  Tunable pass_pace{"support.pass_pace", "m/s", 5, 40, "Speed that he expects of a pass to him."};
  Tunable daylight{"support.daylight", "degrees", 0, 90, "How far round a blocker he steps."};
  Tunable holds_width{"support.holds_width", "weight", 0, 5, "Staying out wide, for a wide man."};
  Tunable could_shoot{"support.could_shoot", "weight", 0, 20,
                      "A place where a pass would find him with room to shoot."};
};

struct RunTuning {
  Tunable in_behind{"runs.in_behind", "weight", 0, 5,
                    "A run past the last line, when the carrier is ready to play it."};
  Tunable overlap{"runs.overlap", "weight", 0, 5, "A run round the outside of a carrier on his wing."};
  Tunable into_the_box{"runs.into_the_box", "weight", 0, 5, "A run to meet a cross."};
  Tunable one_two{"runs.one_two", "weight", 0, 5, "Running on into space after his own pass."};
  Tunable length{"runs.length", "m", 2, 30, "How far beyond the line, or the carrier, he aims."};
  Tunable from_within{"runs.from_within", "m", 0, 30, "He runs in behind from no further short of the line than this."};
  Tunable lasts{"runs.lasts", "s", 0.1, 10, "Time after which he gives up a run."};
  Tunable rests{"runs.rests", "s", 0, 10, "Time between the end of one run and the start of his next."};
  Tunable stamina{"runs.stamina", "", 0, 1, "He makes no run with less than this."};
  Tunable mistimes{"runs.mistimes", "m", 0, 5, "Deviation of where he checks his run, about the offside line."};
};

}  // namespace toepoke
