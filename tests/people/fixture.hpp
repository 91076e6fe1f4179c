// Nights whose results are made up.
#pragma once

#include <doctest/doctest.h>

#include "core/random.hpp"
#include "people/rota.hpp"

namespace toepoke::testing {

inline people::Night night_of(int size, const people::NightRules& rules = {}) {
  people::Night night{.rules = rules};
  for (int marker = 0; marker < size; ++marker) people::arrive(night, {{marker}});
  people::form_crews(night, std::vector<int>(size, people::newcomers_rating));
  return night;
}

inline people::NightMatch& add_match(people::Night& night, const people::LineUp& sides, BySide<int> goals) {
  people::Score score{goals};
  if (goals.home != goals.away) score.winner = goals.home > goals.away ? Side::Home : Side::Away;
  return night.matches.emplace_back(
      people::NightMatch{sides, score, {std::vector<Tally>(sides.home.size()), std::vector<Tally>(sides.away.size())}});
}

inline people::LineUp play_next(people::Night& night, int pads, BySide<int> goals = {1, 0}) {
  const std::optional<people::LineUp> sides = people::next_line_up(night, pads);
  REQUIRE(sides);
  add_match(night, *sides, goals);
  return *sides;
}

}  // namespace toepoke::testing
