// What the result says of each person, and of the matches before it.
#pragma once

#include "widgets/cards.hpp"

namespace toepoke::screens {

class Console;
class MatchScreen;

// Their figures, the player of the match and the running score. Nothing for a match that nobody played.
void add_people(widgets::ResultCard& card, Console& console, const MatchScreen& match);

}  // namespace toepoke::screens
