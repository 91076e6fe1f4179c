// Who meets whom. Saves rely on these giving the same answers in every release.
#pragma once

#include <span>
#include <vector>

#include "match/side.hpp"

namespace toepoke {

using Pairings = std::vector<BySide<int>>;

// The rounds in which everyone meets everyone once, at home about half of the time. Of an odd number, one rests.
std::vector<Pairings> round_robin(std::span<const int> teams);

// The first round of a knockout of `size`, a power of two, from the top of the bracket down. Seeds count from 0. The
// best meets the worst, and the best two can meet only in the final.
Pairings seeded_bracket(int size);

}  // namespace toepoke
