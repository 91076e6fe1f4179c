// A run of whole matches between two sides. The tests play a few; with TOEPOKE_MATCHES=200 each plays that many, and
// prints its figures.
#pragma once

#include <string>

#include "lab/points.hpp"
#include "support/bots.hpp"

namespace toepoke::testing {

struct Series {
  Points points;
  BySide<double> goals;
  BySide<Mean> shots;
  BySide<Mean> completed;
  BySide<Mean> hole;  // m from the spot of a defender who is caught upfield to the nearest team-mate
  BySide<Mean> width;
  BySide<Mean> depth;
  BySide<Mean> won_at;
};

bool full_run();

GameSetup fixture(const std::string& mode, const std::string& home_level, const std::string& away_level);

// A bot has the first seat.
Series play(const GameSetup& setup, int quick, const Bot* bot = nullptr);

// The home side's.
double share(const std::string& title, const Series& series);

}  // namespace toepoke::testing
