// The numbers behind the players' minds. Their values are in data/tuning/ai.yaml.
// A weight is what an option gains when that rating is 1; only their sizes beside one another matter.
#pragma once

#include "ai/attack/tuning.hpp"
#include "ai/defence/tuning.hpp"
#include "ai/keeper/tuning.hpp"
#include "ai/team/tuning.hpp"

namespace toepoke {

struct SetPieceTuning {
  Tunable kick_off_pause{"set_piece.kick_off_pause", "s", 0, 6,
                         "Time that the CPU takes over a kick-off or a shoot-out kick."};
  Tunable short_pause{"set_piece.short_pause", "s", 0, 6,
                      "Time that the CPU takes over a throw-in, goal kick or distant free kick."};
  Tunable long_pause{"set_piece.long_pause", "s", 0, 6,
                     "Time that the CPU takes over a corner or a dangerous free kick."};
  Tunable dangerous_within{"set_piece.dangerous_within", "m", 0, 60, "A restart this near goal is dangerous."};
  Tunable stays_up{"set_piece.stays_up", "", 0, 1, "How often a keeper stays in the middle for a penalty."};
  Tunable rooted_for{"set_piece.rooted_for", "s", 0, 1,
                     "A keeper who stays up is this much later in going for a penalty that is out of his reach."};
  Tunable head_start{"set_piece.head_start", "", 0, 1,
                     "A keeper who picks a side at a penalty saves this share of his reaction time."};
  Tunable down_the_middle{"set_piece.down_the_middle", "", 0, 1, "How often the CPU puts a penalty down the middle."};
  Tunable wall_within{"set_piece.wall_within", "m", 0, 60, "A free kick this near goal gets a wall."};
  Tunable biggest_wall{"set_piece.biggest_wall", "", 1, 6,
                       "Players in the wall for a free kick from the edge of the area."};
  Tunable wall_holds{"set_piece.wall_holds", "s", 0, 2, "Time for which a wall stands still after the shot."};
  Tunable dip_pace{"set_piece.dip_pace", "m/s", 10, 36, "Mean speed of a shot that goes over it. More hits it."};
  Tunable run_up{"set_piece.run_up", "m", 0, 20, "How far from where it will land a runner waits."};
  Tunable routine{"set_piece.routine", "weight", 0, 30, "Playing the routine that was called."};
  Tunable shoots_within{"set_piece.shoots_within", "m", 0, 60,
                        "The CPU goes for goal from a free kick this near, if it is in front."};
  Tunable box_nearest{"set_piece.box_nearest", "", 0, 2,
                      "Share of the box's length from goal at which the front line attacks a set piece."};
  Tunable box_furthest{"set_piece.box_furthest", "", 0, 3, "The same for the back line."};
  Tunable guards_nearest{"set_piece.guards_nearest", "", 0, 2,
                         "Share of the box's length from goal at which the back line defends one."};
  Tunable guards_furthest{"set_piece.guards_furthest", "", 0, 3, "The same for the front line."};
};

struct TempoTuning {
  Tunable jog{"tempo.jog", "", 0.1, 1, "Share of a run at which he moves when the ball is far off."};
  Tunable cruise{"tempo.cruise", "", 0.1, 1,
                 "Share of a run at which he moves near the ball, or when well out of place."};
  Tunable runs_within{"tempo.runs_within", "m", 0, 60, "This near the ball he cruises."};
  Tunable jogs_beyond{"tempo.jogs_beyond", "m", 1, 120, "This far from it he jogs, and sprints only after a runner."};
  Tunable late_by{"tempo.late_by", "m", 1, 40, "This far from his place he cruises, wherever the ball is."};
  Tunable content_within{"tempo.content_within", "m", 0, 10,
                         "Far from the ball, he does not stir for a place this near."};
  Tunable changes_mind{"tempo.changes_mind", "1/s", 0.5, 60,
                       "How quickly he changes his run when he is not sprinting."};
};

struct TraitTuning {
  Tunable dribbler_odds{"traits.dribbler_odds", "", 0, 1,
                        "Added to the chance that a dribbler gives himself of beating a man."};
  Tunable dribbler_carries{"traits.dribbler_carries", "weight", 0, 5, "A dribbler's liking for running with it."};
  Tunable playmaker_threads{"traits.playmaker_threads", "weight", 0, 5, "A playmaker's liking for a ball into space."};
  Tunable long_shot_tries{"traits.long_shot_tries", "", 0, 3, "Share by which a long shot is keener to have a go."};
  Tunable hard_man_slides{"traits.hard_man_slides", "", 1, 10, "How many times as readily a hard man slides."};
  Tunable sweeper_comes{"traits.sweeper_comes", "", 1, 3,
                        "How many times as far from goal a sweeper keeper stands and comes."};
  Tunable sought{"traits.sought", "weight", 0, 5, "Passing to a star the kind of ball that he likes."};
  Tunable knows_himself{"traits.knows_himself", "", 0, 1,
                        "Effect of his ratings on how much he fancies a shot or a duel."};
};

struct BenchTuning {
  Tunable tired{"bench.tired", "", 0, 1, "Fatigue at which the CPU takes a man off."};
  Tunable most{"bench.most", "", 0, 11, "Substitutions that the CPU makes in a match."};
  Tunable away_from_ball{"bench.away_from_ball", "m", 0, 120,
                         "But for a kick-off, only a man this far from the restart is changed."};
};

struct ForesightTuning {
  Tunable ticks{"foresight.ticks", "", 0, 2000,
                "Ticks that are played ahead for the carrier in each real one. With 0, he trusts his weights."};
  Tunable lead{"foresight.lead", "s", 0.05, 1, "Time for which a decision is studied. More tries, on older news."};
  Tunable options{"foresight.options", "", 2, 12, "How many of his best options are played ahead."};
  Tunable horizon{"foresight.horizon", "s", 0.2, 6, "How far each is played, before the value model judges it."};
  Tunable trust{"foresight.trust", "goals", 0, 1, "What each point of an option's score is still worth to him."};
  Tunable flair{"foresight.flair", "", 0, 10,
                "How much more he values a chance at the end of his own long run. With 0, he seldom goes alone."};
  Tunable doubt{"foresight.doubt", "", 0, 20,
                "He drops the option that went best if its score has fallen by this much when the moment comes."};
};

// Each side has its own.
struct AiTuning {
  SystemSwitches systems;
  ShapeTuning shape;
  StyleTuning style;
  JobTuning jobs;
  CarrierTuning carrier;
  SupportTuning support;
  RunTuning runs;
  DefenceTuning defence;
  CoverTuning cover;
  KeeperTuning keeper;
  SetPieceTuning set_piece;
  IntentionTuning intention;
  TempoTuning tempo;
  TraitTuning traits;
  BenchTuning bench;
  ForesightTuning foresight;
};

}  // namespace toepoke
