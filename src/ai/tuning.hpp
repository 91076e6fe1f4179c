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
};

}  // namespace toepoke
