// From the choice of a match to everything that it is played with.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke {

constexpr int heaviest_handicap = 3;

struct MatchOptions {
  std::optional<std::string> mode;  // with none, the scenario's or arcade
  std::optional<std::string> surface;
  BySide<std::string> team{"reds", "blues"};  // an id or a file
  BySide<std::string> level{"normal", "normal"};
  BySide<std::optional<std::string>> weights;  // an id or a file
  std::vector<std::string> sets;               // PATH=VALUE
  PerSeat<Side> seats;
  std::vector<Assist> assists;  // for each seat in turn; the last goes for the rest
  bool someone_plays = false;   // with no seat asked for, one person plays home
  double minutes = 4;
  bool knockout = false;
  bool night = false;
  Laws laws{true, true, true};  // of the mode's laws, those to keep
  BySide<int> handicap;         // each step slows a side, its keeper too, and makes it clumsier
  std::optional<Yaml> scenario;
};

// Throws FileError for a bad file, and UsageError for a bad choice.
GameSetup load_setup(const MatchOptions& options);

// Every tunable, with the home side's values.
std::vector<Tunable> all_tunables(const GameSetup& setup);

}  // namespace toepoke
