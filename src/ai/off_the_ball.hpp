// Where an outfield player goes when the ball is somebody else's business.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

// Weighs spots round his anchor for a pass.
Status offer_a_pass(Turn& turn);

// Stands goal-side of his man, as far as his anchor lets him.
Status mark_up(Turn& turn);

// Stays by his anchor, and so away from a scrap.
Status hold_the_shape(Turn& turn);

}  // namespace toepoke
