#include "people/standings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace toepoke::people {
namespace {

void count_side(std::map<int, Standing>& by_crew, const Night& night, const NightMatch& match, Side side) {
  std::set<int> counted;
  for (std::size_t place = 0; place < match.sides[side].size(); ++place) {
    const int crew = night.attendees[match.sides[side][place]].crew;
    Standing& standing = by_crew[crew];
    standing.goals += match.tallies[side][place].goals;
    if (!counted.insert(crew).second) continue;
    standing.record.add(match.score, side);
    standing.scored += match.score.goals[side];
    standing.conceded += match.score.goals[other(side)];
  }
}

// Higher for a crew that is still in the cup, and then for the one that lost its final.
int stage_in_the_cup(const Standing& it, const Night& night) {
  const int crew = night.attendees[it.crew.front()].crew;
  const std::vector<int> still_in = night.crews_in_play();
  if (std::ranges::count(still_in, crew) > 0) return 2;
  // Each match puts one out, so there was a final only if no crew that has played went home unbeaten.
  std::set<int> entered;
  for (const NightMatch& match : night.matches)
    entered.insert({night.crews_in(match).home, night.crews_in(match).away});
  if (still_in.size() > 1 || std::ssize(entered) != night.played() + 1) return 0;
  const auto [home, away] = night.crews_in(night.matches.back());
  return crew == home || crew == away ? 1 : 0;
}

auto merit_of(const Standing& it, const Night& night, int busiest) {
  int stage = 0;
  double matches = 1;
  if (night.rules.format == NightFormat::Cup) stage = stage_in_the_cup(it, night);
  if (night.rules.format == NightFormat::Rotation) {
    stage = 2 * it.record.played() >= busiest ? 1 : 0;
    matches = std::max(it.record.played(), 1);
  }
  return std::tuple{stage, it.record.points() / matches, (it.scored - it.conceded) / matches, it.scored / matches,
                    it.goals / matches};
}

}  // namespace

std::vector<Standing> table_of(const Night& night) {
  std::map<int, Standing> by_crew;
  for (int attendee = 0; attendee < night.size(); ++attendee)
    by_crew[night.attendees[attendee].crew].crew.push_back(attendee);
  for (const NightMatch& match : night.matches) {
    for (const Side side : both_sides) count_side(by_crew, night, match, side);
  }
  std::vector<Standing> table;
  int busiest = 0;
  for (const auto& [crew, standing] : by_crew) {
    table.push_back(standing);
    busiest = std::max(busiest, standing.record.played());
  }

  const auto merit = [&](const Standing& it) { return merit_of(it, night, busiest); };
  std::ranges::stable_sort(table, std::greater{}, merit);
  for (int line = 1; line < std::ssize(table); ++line)
    table[line].place = merit(table[line]) == merit(table[line - 1]) ? table[line - 1].place : line + 1;
  return table;
}

}  // namespace toepoke::people
