// A night's next match as it would be played now: who is in it, on which pads, and with what handicaps.
#pragma once

#include <optional>
#include <vector>

#include "catalogue/match_options.hpp"
#include "input/roster.hpp"
#include "people/night.hpp"
#include "widgets/next_up.hpp"

namespace toepoke::screens {

class Console;

// How many can play at once. The keyboard makes up two, if it is wanted or needed.
int places_to_play(const Console& console, const people::NightRules& rules, const Mode& mode);

struct NextMatch {
  people::LineUp sides;
  std::vector<input::Person> people;  // the home side's first, as they are listed
  catalogue::MatchOptions options;
  bool is_final = false;  // of a quick cup
};

// Whoever is playing again keeps his pad.
std::optional<NextMatch> next_match_of(Console& console, const people::Night& night, const Mode& mode);

// `pressing` is a device whose line is lit.
widgets::NextUp announcement_of(Console& console, const people::Night& night, const NextMatch& match,
                                std::optional<input::Device> pressing = {});

}  // namespace toepoke::screens
