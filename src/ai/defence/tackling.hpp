// The CPU at an opponent who has the ball: he jockeys for a while, is seen to lunge, and then tackles at where he
// thinks the ball is going. A change of direction at the right moment beats him.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

// Call on every tick.
void keep_an_eye_on_the_ball(Turn& turn);

bool within_tackling_range(const Turn& turn);
Tick tackle_delay(const Turn& turn);
Tick wind_up(const Turn& turn);

bool is_wrong_footed(const Turn& turn);
Status find_his_feet(Turn& turn);

Status jockey(Turn& turn);
Status lunge(Turn& turn);
Status tackle(Turn& turn);

// As a share of his level's delay.
double patience_for_a_tackle(const DefenceTuning& tuning, Random& random);

}  // namespace toepoke
