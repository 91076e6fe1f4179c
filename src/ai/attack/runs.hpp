// Runs: in behind, on the overlap, into the box, and on for a return pass. A runner sprints, calls for the ball, and
// checks at the offside line until it is played.
#pragma once

#include "ai/mind.hpp"
#include "core/weighing.hpp"

namespace toepoke {

struct Offer {
  Vec2 spot;
  bool is_a_run = false;
};

// They are weighed beside the spots where he might stand.
void add_runs(const Turn& turn, Weighing<Offer>& offers);
void set_off(Turn& turn, Vec2 to);

bool is_on_a_run(const Turn& turn);
Status make_the_run(Turn& turn);

// Where he would go for a return pass.
Vec2 running_on(const Situation& now);

}  // namespace toepoke
