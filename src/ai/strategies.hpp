// How a side plays. Attack and defence are separate pieces that the tree calls by name, so that one can be replaced
// without touching the other. To add a way of attacking, give it an `Intention` and a row in strategies.cpp.
#pragma once

#include <string_view>

#include "ai/mind.hpp"
#include "core/weighing.hpp"

namespace toepoke {

// It is reported as a decision of the man who is going to the ball.
inline constexpr std::string_view intention_question = "how to attack";

struct Strategy {
  std::string_view name;
  Status (*play)(Turn&);  // off the ball
};

Strategy attacking_strategy(const Situation& now);
Strategy defending_strategy(const Situation& now);

// How well it suits the side's style, the score and what the defence has left open.
Score appeal_of(Intention intention, const TeamPlan& plan, const TeamSituation& now);

// Picks one as the ball is won, at a restart, and when the last has been carried out or has had its time.
void update_intention(TeamPlan& plan, const TeamSituation& now, Random& random, Observer* observer = nullptr);

// From 0 to 1: how far moving the ball like that does what the side intends.
double serves_the_plan(const Situation& now, Vec2 from, Vec2 to);

}  // namespace toepoke
