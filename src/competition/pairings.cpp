#include "competition/pairings.hpp"

#include "competition/fixture.hpp"

namespace toepoke {

// The last team stands still, and the rest move round a circle.
std::vector<Pairings> round_robin(std::span<const int> teams) {
  std::vector<int> circle{teams.begin(), teams.end()};
  int still = no_team;
  if (circle.size() % 2 == 0) {
    still = circle.back();
    circle.pop_back();
  }
  const int count = static_cast<int>(circle.size());
  std::vector<Pairings> rounds(count);
  for (int round = 0; round < count; ++round) {
    const auto add = [&](int one, int another, bool at_home) {
      rounds[round].push_back(at_home ? BySide<int>{one, another} : BySide<int>{another, one});
    };
    if (still != no_team) add(circle[round], still, round % 2 == 0);
    for (int step = 1; step <= count / 2; ++step) {
      add(circle[(round + step) % count], circle[(round + count - step) % count], step % 2 == 1);
    }
  }
  return rounds;
}

Pairings seeded_bracket(int size) {
  Pairings ties{{0, 1}};
  for (int seeds = 4; seeds <= size; seeds *= 2) {
    Pairings earlier;
    for (const BySide<int>& tie : ties) {
      for (const Side side : both_sides) earlier.push_back({tie[side], seeds - 1 - tie[side]});
    }
    ties = earlier;
  }
  return ties;
}

}  // namespace toepoke
