// Picking a side from a squad in which not everybody is fit.
#pragma once

#include "competition/fitness.hpp"
#include "match/team.hpp"

namespace toepoke {

Fitness fitness_of(const Footballer& player, const SquadFitness& fitness);

// The ratings that the role needs, weighed together: from -1 to 1.
double ability_as(Role role, const Ratings& ratings);

// The best for each spot, allowing for tiredness. One who is in the side stays unless another is clearly better.
void pick_fit_side(Team& team, const SquadFitness& fitness);

// As it takes the field. Whoever cannot play gives way to the best of the rest and is not on the bench, and the others
// are as tired as they were left. Only a squad that has too few fields the hurt, and then the banned.
Team ready_to_play(Team team, const SquadFitness& fitness);

}  // namespace toepoke
