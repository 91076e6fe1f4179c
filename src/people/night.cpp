#include "people/night.hpp"

#include <algorithm>
#include <numeric>
#include <set>

namespace toepoke::people {

namespace {

std::optional<int> short_crew_in(const Night& night) {
  for (const int crew : night.rules.has_crews() ? night.crews_in_play() : std::vector<int>{}) {
    const auto present = std::ranges::count_if(night.crew(crew), [&](int mate) { return night.attendees[mate].here; });
    if (present < night.rules.per_side) return crew;
  }
  return std::nullopt;
}

}  // namespace

std::vector<int> Night::here() const {
  std::vector<int> found;
  for (int attendee = 0; attendee < size(); ++attendee) {
    if (attendees[attendee].here) found.push_back(attendee);
  }
  return found;
}

std::vector<int> Night::crew(int number) const {
  std::vector<int> found;
  for (int attendee = 0; attendee < size(); ++attendee) {
    if (attendees[attendee].crew == number) found.push_back(attendee);
  }
  return found;
}

std::vector<int> Night::crews_in_play() const {
  std::set<int> crews;
  for (const int attendee : here()) crews.insert(attendees[attendee].crew);
  for (const NightMatch& match : matches) {
    if (rules.format == NightFormat::Cup && match.score.winner)
      crews.erase(crews_in(match)[other(*match.score.winner)]);
  }
  return {crews.begin(), crews.end()};
}

int Night::turns_of(int attendee) const {
  int turns = attendees[attendee].turns_missed;
  for (const NightMatch& match : matches) {
    for (const Side side : both_sides) turns += static_cast<int>(std::ranges::count(match.sides[side], attendee));
  }
  return turns;
}

BySide<int> Night::crews_in(const NightMatch& match) const {
  return {attendees[match.sides.home.front()].crew, attendees[match.sides.away.front()].crew};
}

// The best are dealt out first, and each round of the deal goes the other way.
void form_crews(Night& night, const std::vector<int>& ratings) {
  std::vector<int> deal(night.attendees.size());
  std::iota(deal.begin(), deal.end(), 0);
  int crews = night.size();
  if (night.rules.has_crews()) {
    crews = std::max((night.size() + night.rules.per_side - 1) / night.rules.per_side, 2);
    std::ranges::stable_sort(deal, std::greater{}, [&](int attendee) { return ratings[attendee]; });
  }
  for (int turn = 0; turn < night.size(); ++turn)
    night.attendees[deal[turn]].crew = turn / crews % 2 == 0 ? turn % crews : crews - 1 - turn % crews;
}

bool may_arrive(const Night& night) {
  const auto has_played = [&](int crew) {
    return std::ranges::any_of(night.matches, [&](const NightMatch& match) {
      return night.crews_in(match).home == crew || night.crews_in(match).away == crew;
    });
  };
  const bool closed = night.rules.format == NightFormat::Cup && night.played() > 0 &&
                      std::ranges::all_of(night.crews_in_play(), has_played);
  return !closed || short_crew_in(night);
}

void arrive(Night& night, Attendee attendee) {
  attendee.crew = 0;
  while (!night.crew(attendee.crew).empty()) ++attendee.crew;
  attendee.here = false;
  attendee.crew = short_crew_in(night).value_or(attendee.crew);
  night.attendees.push_back(std::move(attendee));
  come_back(night, night.size() - 1);
}

// He takes his place with those who are next, or he would play match after match to catch up.
void come_back(Night& night, int attendee) {
  std::vector<int> turns;
  for (const int other : night.here()) turns.push_back(night.turns_of(other));
  if (!turns.empty())
    night.attendees[attendee].turns_missed += std::max(std::ranges::min(turns) - night.turns_of(attendee), 0);
  night.attendees[attendee].here = true;
}

void go_home(Night& night, int attendee) {
  night.attendees[attendee].here = false;
  if (night.turns_of(attendee) > night.attendees[attendee].turns_missed) return;
  night.attendees.erase(night.attendees.begin() + attendee);
  for (NightMatch& match : night.matches) {
    for (const Side side : both_sides) {
      for (int& player : match.sides[side]) player -= player > attendee ? 1 : 0;
    }
  }
}

}  // namespace toepoke::people
