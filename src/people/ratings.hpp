// How good each person is, learnt from results as in chess, and what that says about making a match fair.
#pragma once

#include <span>
#include <vector>

#include "match/team.hpp"
#include "people/report.hpp"

namespace toepoke::people {

constexpr int newcomers_rating = 1000;  // and a guest's
constexpr int highest_rating = 9999;

struct Contender {
  int rating = newcomers_rating;
  int handicap = 0;
};

using Contenders = BySide<std::vector<Contender>>;

// The home side's, in points of rating.
double edge_of(const BySide<Team>& teams, BySide<int> side_handicaps);

// From -2 to 2: how much better the home side did than it should have. Each side needs somebody.
double surprise_of(const Score& score, const Contenders& sides, double edge);

// The points that a whole surprise moves somebody who has had that many rated matches. The first few count for most.
double nimbleness_after(int matches);

// With steps added to the handicaps of the stronger side's best people, until it is as even as steps can make it.
Contenders with_suggested_handicaps(Contenders sides, double edge);

// Every way to split them in two, with numbers as equal as they can be and the first at home. The most even comes
// first.
std::vector<std::vector<Side>> splits_by_evenness(std::span<const Contender> people);

}  // namespace toepoke::people
