#include "people/timetable.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/scalar.hpp"
#include "people/rota.hpp"

namespace toepoke::people {
namespace {

// In minutes of live play.
constexpr double shortest_match = 1;
constexpr double best_match = 3;
constexpr double longest_match = 8;

constexpr double overrun = 1.25;     // minutes on the wall for each of play
constexpr double changeover = 0.75;  // minutes

double time_taken_by(double minutes) { return minutes * overrun + changeover; }

double minutes_left(const Night& night) { return at_least(night.rules.minutes - night.seconds_spent / 60.0, 0); }

// For all the crews to have met as often as any two have.
int matches_to_finish_the_league(const Night& night) {
  const std::vector<int> crews = night.crews_in_play();
  std::multiset<std::pair<int, int>> met;
  for (const NightMatch& match : night.matches) {
    const auto [home, away] = night.crews_in(match);
    if (std::ranges::count(crews, home) > 0 && std::ranges::count(crews, away) > 0) met.insert(std::minmax(home, away));
  }
  std::size_t legs = 0;
  for (const auto& pair : met) legs = std::max(legs, met.count(pair));
  return static_cast<int>(legs * crews.size() * (crews.size() - 1) / 2 - met.size());
}

// 0 if they are level, or never can be.
int matches_to_level_the_turns(const Night& night, int at_once) {
  const std::vector<int> here = night.here();
  const auto people = static_cast<int>(here.size());
  int turns = 0;
  int most = 0;
  for (const int attendee : here) {
    turns += night.turns_of(attendee);
    most = std::max(most, night.turns_of(attendee));
  }
  for (int matches = 0; matches < 2 * people; ++matches, turns += at_once) {
    if (turns % people == 0 && turns >= most * people) return matches;
  }
  return 0;
}

// `first`, and so many more steps as bring the matches nearest to their best length. Nothing if none would fit.
int matches_in_steps(int first, int step, double minutes) {
  const double wanted = minutes / time_taken_by(best_match);
  int matches = first + step * std::max(static_cast<int>(std::round((wanted - first) / step)), first == 0 ? 1 : 0);
  while (matches > 0 && matches * time_taken_by(shortest_match) > minutes) matches -= step;
  return std::max(matches, 0);
}

int matches_to_come(const Night& night, int pads) {
  const auto crews = static_cast<int>(night.crews_in_play().size());
  if (crews < 2) return 0;
  if (night.rules.format == NightFormat::Cup) return crews - 1;

  const double minutes = minutes_left(night);
  if (night.rules.format == NightFormat::League) {
    const int whole_league = matches_in_steps(matches_to_finish_the_league(night), crews * (crews - 1) / 2, minutes);
    if (whole_league > 0) return whole_league;
  }
  const int at_once = night.rules.has_crews() ? 2 : 2 * std::max(people_a_side(night, pads), 1);
  const bool rotates = night.rules.format == NightFormat::Rotation;
  const int fair_share = night.rules.format == NightFormat::WinnerStays ? 1 : crews / std::gcd(crews, at_once);
  const int even = matches_in_steps(rotates ? matches_to_level_the_turns(night, at_once) : 0, fair_share, minutes);
  return even > 0 ? even : std::max(static_cast<int>(minutes / time_taken_by(shortest_match)), 1);
}

}  // namespace

void plan(Night& night, int pads) { night.planned = night.played() + matches_to_come(night, pads); }

void cut_to_fit(Night& night, int pads) {
  constexpr double grace = 5;  // minutes
  const int to_come = night.planned - night.played();
  if (to_come * time_taken_by(shortest_match) > minutes_left(night) + grace)
    night.planned = night.played() + std::min(to_come, matches_to_come(night, pads));
}

double minutes_for_the_next(const Night& night) {
  const double each = minutes_left(night) / std::max(night.planned - night.played(), 1);
  return between(std::round(2 * (each - changeover) / overrun) / 2, shortest_match, longest_match);
}

int minutes_to_come(const Night& night) {
  Night ahead = night;
  for (; ahead.planned > ahead.played(); --ahead.planned)
    ahead.seconds_spent += static_cast<int>(60 * time_taken_by(minutes_for_the_next(ahead)));
  return (ahead.seconds_spent - night.seconds_spent + 30) / 60;
}

}  // namespace toepoke::people
