#include "people/ratings.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>

#include "control/seat.hpp"
#include "core/scalar.hpp"

namespace toepoke::people {
namespace {

// In points of rating. docs/figures.md says where they come from.
constexpr double ten_to_one = 400;  // a lead that is expected to take ten points for each that it drops
constexpr double personal_step = 130;
constexpr double side_step = 260;
constexpr double whole_rating = 1200;  // of a team's footballers

double strength_of(const Contender& person) { return person.rating - personal_step * person.handicap; }

double mean_strength(const std::vector<Contender>& side) {
  double sum = 0;
  for (const Contender& person : side) sum += strength_of(person);
  return sum / static_cast<double>(side.size());
}

double lead_of(const Contenders& sides, double edge) {
  return mean_strength(sides.home) - mean_strength(sides.away) + edge;
}

}  // namespace

double edge_of(const BySide<Team>& teams, BySide<int> side_handicaps) {
  return whole_rating * (overall(teams.home) - overall(teams.away)) -
         side_step * (side_handicaps.home - side_handicaps.away);
}

// A win by one goal may be luck, and a win by five is not.
double surprise_of(const Score& score, const Contenders& sides, double edge) {
  constexpr double halfway_margin = 1.5;  // goals
  constexpr double rout = 7;              // goals, which count twice over
  constexpr double on_penalties = 0.5;    // goals
  double margin = score.goals.home - score.goals.away;
  if (margin == 0 && score.winner) margin = score.winner == Side::Home ? on_penalties : -on_penalties;
  const double done = 0.5 + 0.5 * margin / (std::abs(margin) + halfway_margin);
  const double expected = 1 / (1 + std::pow(10, -lead_of(sides, edge) / ten_to_one));
  // An expected win loses nothing for being narrow.
  const bool as_expected = margin != 0 && (margin > 0) == (expected > done);
  const double emphasis = 1 + ramp(std::abs(margin), 1, rout);
  return as_expected ? 0 : (done - expected) * emphasis;
}

double nimbleness_after(int matches) {
  constexpr double at_first = 200;
  constexpr double at_last = 50;
  constexpr double settles_in = 14;  // matches
  return mix(at_first, at_last, ramp(matches, 0, settles_in));
}

Contenders with_suggested_handicaps(Contenders sides, double edge) {
  if (sides.home.empty() || sides.away.empty()) return sides;
  const Side stronger = lead_of(sides, edge) > 0 ? Side::Home : Side::Away;
  const double half_a_step = personal_step / static_cast<double>(2 * sides[stronger].size());
  while (lead_of(sides, edge) * (stronger == Side::Home ? 1 : -1) > half_a_step) {
    const auto claim = [](const Contender& person) {
      return std::pair{person.handicap < heaviest_personal_handicap, strength_of(person)};
    };
    Contender& best = *std::ranges::max_element(sides[stronger], {}, claim);
    if (best.handicap == heaviest_personal_handicap) break;
    ++best.handicap;
  }
  return sides;
}

std::vector<std::vector<Side>> splits_by_evenness(std::span<const Contender> people) {
  const auto count = static_cast<int>(people.size());
  std::multimap<double, std::vector<Side>> by_gap;
  for (unsigned away = 2; away < 1U << people.size(); away += 2) {
    if (std::abs(count - 2 * std::popcount(away)) > 1) continue;
    Contenders sides;
    std::vector<Side> split;
    for (unsigned bits = away; const Contender& person : people) {
      sides[split.emplace_back(bits % 2 == 1 ? Side::Away : Side::Home)].push_back(person);
      bits /= 2;
    }
    by_gap.emplace(std::abs(lead_of(sides, 0)), split);
  }
  std::vector<std::vector<Side>> splits;
  splits.reserve(by_gap.size());
  for (const auto& [gap, split] : by_gap) splits.push_back(split);
  return splits;
}

}  // namespace toepoke::people
