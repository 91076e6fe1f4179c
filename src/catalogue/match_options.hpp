// From the choice of a match to everything that it is played with.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalogue/data_files.hpp"
#include "files/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke::catalogue {

constexpr int heaviest_handicap = 3;
constexpr double fewest_minutes = 0.01;
constexpr double most_minutes = 120;

constexpr Laws kept_by_both(const Laws& a, const Laws& b) {
  return {a.offside && b.offside, a.fouls && b.fouls, a.cards && b.cards};
}

// Whatever is not chosen here is as the scenario says, or else the usual one.
struct MatchOptions {
  std::optional<std::string> mode;
  std::optional<std::string> surface;
  BySide<std::optional<std::string>> team;  // an id or a file
  BySide<std::optional<std::string>> level;
  BySide<std::optional<std::string>> weights;  // an id or a file
  std::vector<std::string> sets;               // PATH=VALUE
  PerSeat<Side> seats;
  std::vector<Assist> assists;  // for each seat in turn; the last goes for the rest
  bool someone_plays = false;   // with no seat asked for, one person plays home
  std::optional<double> minutes;
  bool knockout = false;
  bool night = false;
  Laws laws{true, true, true};          // of the mode's laws, those to keep
  BySide<std::optional<int>> handicap;  // each step slows a side, its keeper too, and makes it clumsier
  std::vector<int> seat_handicaps;      // people's own, for each seat in turn; the rest have none
  bool level_teams = false;             // both are made ordinary
  PartyRules party;                     // first to some number has a clock only if `minutes` is given
  std::vector<std::string> modifiers;   // each an id or a file
  std::optional<files::Yaml> scenario;
};

// A level's file has all of these, beside any of the mind's other tunables. Throws FileError.
Level read_level(const files::Yaml& file);

// Throws FileError for a bad file, and UsageError for a bad choice. Its `loaded_from` has every choice filled in.
GameSetup load_setup(const MatchOptions& chosen, const DataFiles& files = {});

// Every tunable, with the home side's values.
std::vector<Tunable> all_tunables(const GameSetup& setup);

}  // namespace toepoke::catalogue
