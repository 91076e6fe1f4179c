// A run of whole matches between two sides. With TOEPOKE_MATCHES=20 each plays that many.
#pragma once

#include <string>

#include <doctest/doctest.h>

#include "lab/points.hpp"
#include "support/bots.hpp"

namespace toepoke::testing {

struct Series {
  lab::Points points;
  BySide<double> goals;
  BySide<Mean> shots;
  BySide<Mean> completed;
  BySide<Mean> passes;
  BySide<Mean> crosses;  // lobs into their box from wide, in open play
  Mean possession;       // the home side's
  BySide<Mean> hole;     // m from the spot of a defender who is caught upfield to the nearest team-mate
  BySide<Mean> width;
  BySide<Mean> depth;
  BySide<Mean> won_at;
};

// For a test that needs hundreds of matches to pass on any seed. `scripts/test` leaves these out unless asked.
inline auto long_series() { return doctest::test_suite("long"); }

GameSetup fixture(const std::string& mode, const std::string& home_level, const std::string& away_level);

// A bot has the first seat.
Series play(const GameSetup& setup, int usual_matches, const Bot* bot = nullptr);

// The home side's, which it also prints.
double share(const std::string& title, const Series& series);

}  // namespace toepoke::testing
