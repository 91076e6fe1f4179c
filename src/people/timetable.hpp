// Fits a night's matches into the time that there is.
#pragma once

#include "people/night.hpp"

namespace toepoke::people {

// Settles how many matches there will be: if time allows, a number that gives everyone as many as the rest. Call it at
// the start, and whenever the people or the time change.
void plan(Night& night, int pads);

// After each match. It drops some of the rest if even the shortest would run well over.
void cut_to_fit(Night& night, int pads);

// Of live play, in halves of a minute: what is left of the night, shared among the matches to come.
double minutes_for_the_next(const Night& night);

// How long the matches to come should take, with their celebrations and the changing of seats.
int minutes_to_come(const Night& night);

}  // namespace toepoke::people
