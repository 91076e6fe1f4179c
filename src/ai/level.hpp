// How good a CPU side is. Levels change the mind and not the body, but for the keeper's dive.
#pragma once

#include "core/tunable.hpp"

namespace toepoke {

struct Level {
  Tunable reaction{"level.reaction", "s", 0, 2, "Time before an outfield player responds to an opponent's touch."};
  Tunable think_every{"level.think_every", "s", 0.02, 2, "Time between the carrier's decisions."};
  Tunable sees{"level.sees", "", 0, 1, "Share of his team-mates that the carrier notices, each time that he looks up."};
  Tunable whim{"level.whim", "", 0, 5, "The most that he overrates an option by, for the length of one decision."};
  Tunable runs{"level.runs", "", 0, 2, "How readily players make runs."};
  Tunable roles{"level.roles", "", 0, 1, "With 1, a side with no people in it keeps a winger up and a backer back."};
  Tunable aim_error{"level.aim_error", "degrees", 0, 20, "Deviation of where he means to kick from the best line."};
  Tunable tackle_delay{"level.tackle_delay", "s", 0, 3, "Time spent within reach of the ball before he tackles."};
  Tunable wind_up{"level.wind_up", "s", 0, 1, "Time for which he is seen to lunge before the tackle itself."};
  Tunable aim_lag{"level.aim_lag", "s", 0, 1, "He tackles at where the ball was going this long ago."};
  Tunable slide_rate{"level.slide_rate", "1/s", 0, 60, "How readily he slides at a ball that he cannot poke."};
  Tunable presses_above{"level.presses_above", "", 0, 1, "He sprints to press only with more stamina than this."};
  Tunable keeper_reaction{"level.keeper_reaction", "s", 0, 1, "Time before the keeper responds to a kick."};
  Tunable dive_speed{"level.dive_speed", "m/s", 1, 13, "The keeper's fastest dive."};
  Tunable dive_recovery{"level.dive_recovery", "s", 0, 3, "Time that the keeper stays down after a dive."};
};

}  // namespace toepoke
