#include "people/rota.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "competition/pairings.hpp"

namespace toepoke::people {
namespace {

using Pair = BySide<int>;

// Every pair of them once, in an order in which nobody is ever in two more pairs than anybody else. An even number play
// a round robin. An odd number go twice round each of Walecki's circuits, in which no two are ever neighbours again.
std::vector<Pair> pairs_in_turn(const std::vector<int>& all) {
  const auto count = static_cast<int>(all.size());
  std::vector<Pair> pairs;
  if (count % 2 == 0) {
    for (const Pairings& round : round_robin(all)) pairs.insert(pairs.end(), round.begin(), round.end());
    return pairs;
  }
  const int ring = count - 1;
  for (int circuit = 0; circuit < ring / 2; ++circuit) {
    const auto stop = [&](int number) {
      const int step = number % count;
      if (step == 0) return all[ring];
      return all[(circuit + ring + (step % 2 == 0 ? step / 2 : -(step / 2))) % ring];
    };
    for (int pair = 0; pair < count; ++pair) pairs.push_back({stop(2 * pair), stop(2 * pair + 1)});
  }
  return pairs;
}

// How often each two have been paired.
class Counts {
 public:
  void add(int one, int another) {
    ++counts_.at(one).at(another);
    ++counts_.at(another).at(one);
  }
  [[nodiscard]] int of(int one, int another) const { return counts_.at(one).at(another); }

 private:
  std::array<std::array<int, most_attendees>, most_attendees> counts_{};
};

Counts partnerships_in(const Night& night) {
  Counts counts;
  for (const NightMatch& match : night.matches) {
    for (const Side side : both_sides) {
      const std::vector<int>& mates = match.sides[side];
      for (std::size_t one = 0; one < mates.size(); ++one) {
        for (std::size_t another = 0; another < one; ++another) counts.add(mates[one], mates[another]);
      }
    }
  }
  return counts;
}

Counts meetings_in(const Night& night) {
  Counts counts;
  for (const NightMatch& match : night.matches) counts.add(night.crews_in(match).home, night.crews_in(match).away);
  return counts;
}

std::vector<int> turns_in(const Night& night) {
  std::vector<int> turns(night.attendees.size());
  for (int attendee = 0; attendee < night.size(); ++attendee) turns[attendee] = night.turns_of(attendee);
  return turns;
}

// Of those who have had the fewest turns, the two who have been paired least.
Pair take_next_pair(std::vector<Pair>& pairs, const std::vector<int>& turns, const Counts& paired) {
  const Pair next = *std::ranges::min_element(pairs, {}, [&](Pair pair) {
    return std::pair{turns[pair.home] + turns[pair.away], paired.of(pair.home, pair.away)};
  });
  const auto is_taken = [&](int attendee) { return attendee == next.home || attendee == next.away; };
  std::erase_if(pairs, [&](Pair pair) { return is_taken(pair.home) || is_taken(pair.away); });
  return next;
}

// Threes and fours have no perfect order. These swap people between the sides, and with those who rest after as many
// turns, for as long as that makes the partnerships newer.
LineUp threes_or_fours(const Night& night, int per_side) {
  const std::vector<int> turns = turns_in(night);
  const Counts partnered = partnerships_in(night);
  std::vector<int> order = night.here();
  std::ranges::stable_sort(order, {}, [&](int attendee) { return turns[attendee]; });

  const auto staleness = [&] {
    int sum = 0;
    for (int one = 0; one < 2 * per_side; ++one) {
      for (int mate = one / per_side * per_side; mate < one; ++mate) {
        const int before = partnered.of(order[one], order[mate]);
        sum += before * before * before;
      }
    }
    return sum;
  };
  const auto swap_helps = [&](int one, int another) {
    if (another >= 2 * per_side && turns[order[one]] != turns[order[another]]) return false;
    const int before = staleness();
    std::swap(order[one], order[another]);
    if (staleness() < before) return true;
    std::swap(order[one], order[another]);
    return false;
  };
  for (bool better = true; std::exchange(better, false);) {
    for (int one = 0; one < 2 * per_side; ++one) {
      for (int another = one + 1; another < std::ssize(order); ++another) better = swap_helps(one, another) || better;
    }
  }
  const auto away = order.begin() + per_side;
  return {{order.begin(), away}, {away, away + per_side}};
}

LineUp rotated(const Night& night, int per_side) {
  if (per_side > 2) return threes_or_fours(night, per_side);
  const std::vector<int> turns = turns_in(night);
  std::vector<Pair> pairs = pairs_in_turn(night.here());
  if (per_side == 1) {
    const Pair rivals = take_next_pair(pairs, turns, meetings_in(night));
    return {{rivals.home}, {rivals.away}};
  }
  const Counts partnered = partnerships_in(night);
  const Pair home = take_next_pair(pairs, turns, partnered);
  const Pair away = take_next_pair(pairs, turns, partnered);
  return {{home.home, home.away}, {away.home, away.away}};
}

// -1 if he has yet to.
int last_played(const Night& night, int attendee) {
  int match = night.played() - 1;
  const auto is_in = [&](Side side) { return std::ranges::count(night.matches[match].sides[side], attendee) > 0; };
  while (match >= 0 && !is_in(Side::Home) && !is_in(Side::Away)) --match;
  return match;
}

// The side that stays on, if one does.
std::optional<Side> holders_of(const Night& night) {
  std::optional<Side> holders;
  int wins = 0;
  for (const NightMatch& match : night.matches) {
    wins = match.score.winner == holders ? wins + 1 : 1;
    holders = wins < longest_stay ? match.score.winner : std::nullopt;
  }
  return holders;
}

LineUp with_the_winners_on(const Night& night, int per_side) {
  const std::optional<Side> holders = holders_of(night);
  if (!holders) return rotated(night, per_side);

  std::vector<int> queue = night.here();
  std::ranges::stable_sort(
      queue, {}, [&](int attendee) { return std::pair{last_played(night, attendee), night.turns_of(attendee)}; });
  LineUp next;
  for (const int winner : night.matches.back().sides[*holders]) {
    if (std::ssize(next[*holders]) < per_side && std::erase(queue, winner) > 0) next[*holders].push_back(winner);
  }
  auto waiting = queue.begin();
  for (const Side side : {other(*holders), *holders}) {
    while (std::ssize(next[side]) < per_side) next[side].push_back(*waiting++);
  }
  return next;
}

std::optional<LineUp> next_crews(const Night& night, int pads) {
  const std::vector<int> crews = night.crews_in_play();
  if (crews.size() < 2) return std::nullopt;
  const Counts met = meetings_in(night);
  const auto matches_of = [&](int crew) {
    int matches = 0;
    for (int rival = 0; rival < most_attendees; ++rival) matches += met.of(crew, rival);
    return matches;
  };
  // In a cup nobody meets twice, so this pairs those who have come least far.
  const Pair next = std::ranges::min(pairs_in_turn(crews), {}, [&](Pair pair) {
    return std::pair{met.of(pair.home, pair.away), matches_of(pair.home) + matches_of(pair.away)};
  });

  LineUp line_up;
  for (const Side side : both_sides) {
    std::vector<int>& players = line_up[side] = night.crew(next[side]);
    std::erase_if(players, [&](int attendee) { return !night.attendees[attendee].here; });
    std::ranges::stable_sort(players, {}, [&](int attendee) { return night.turns_of(attendee); });
    players.resize(std::min({static_cast<int>(players.size()), night.rules.per_side, pads / 2}));
  }
  return line_up;
}

}  // namespace

int people_a_side(const Night& night, int pads) {
  return std::min({night.rules.per_side, pads / 2, static_cast<int>(night.here().size()) / 2});
}

std::optional<LineUp> next_line_up(const Night& night, int pads) {
  const int per_side = people_a_side(night, pads);
  if (per_side == 0) return std::nullopt;
  if (night.rules.has_crews()) return next_crews(night, pads);
  return night.rules.format == NightFormat::WinnerStays ? with_the_winners_on(night, per_side)
                                                        : rotated(night, per_side);
}

}  // namespace toepoke::people
