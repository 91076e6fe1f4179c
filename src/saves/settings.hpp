// Everything that the game remembers between runs, and the text of settings.yaml.
#pragma once

#include <array>
#include <map>
#include <set>
#include <string>

#include "catalogue/match_options.hpp"
#include "catalogue/tactics.hpp"
#include "control/bindings.hpp"

namespace toepoke::saves {

constexpr int settings_version = 2;
constexpr int loudest = 10;
constexpr int slowest_speed = 50;  // per cent
constexpr int fastest_speed = 150;
constexpr int longest_match = 90;  // minutes

// What was last chosen in the lobby.
struct MatchChoice {
  std::string mode = "arcade";
  std::string surface;  // empty for the mode's own
  BySide<std::string> team{"reds", "blues"};
  std::string cpu_level = "rookie";               // against people
  BySide<std::string> level{"normal", "normal"};  // when they only watch
  BySide<std::string> weights;                    // empty for the usual ones
  BySide<int> handicap;
  int minutes = 4;
  bool night = false;
  bool knockout = false;
  Laws laws{true, true, true};
  bool level_teams = false;
  bool handicaps = false;  // the suggested ones, on top of people's own
  PartyRules party;
  std::set<std::string> modifiers;
  bool wheel = false;  // adds one more for each match

  friend bool operator==(const MatchChoice&, const MatchChoice&) = default;
};

// The side of whoever joins in this turn, and the assists of the guest who has this number.
struct SeatChoice {
  Side side = Side::Home;
  Assist assist = Assist::Full;

  friend bool operator==(SeatChoice, SeatChoice) = default;
};

// Whose tactics they are. A team that plays itself has a second set for the away side.
struct Coached {
  std::string mode;
  std::string team;
  bool twin = false;

  friend auto operator<=>(const Coached&, const Coached&) = default;
};

struct Settings {
  int volume = 8;  // these four from 0 to `loudest`
  int effects = loudest;
  int crowd = loudest;
  int music = 7;
  int speed = 100;  // per cent
  bool shake = true;
  bool radar = true;
  bool pass_marks = true;
  bool walk_outs = true;
  bool goal_replays = true;
  bool reduced_motion = false;
  bool large_labels = false;
  bool rumble = true;
  bool fullscreen = false;
  std::string ball;  // these three are rewards, or empty
  std::string celebration;
  std::string ground;

  MatchChoice match;
  std::array<SeatChoice, max_seats> seats{
      {{Side::Home}, {Side::Away}, {Side::Home}, {Side::Away}, {Side::Home}, {Side::Away}, {Side::Home}, {Side::Away}}};
  std::map<Coached, catalogue::Tactics> tactics;  // for quick matches
  Bindings bindings;
  std::set<std::string> drills_passed;
  std::set<std::string> favourite_teams;

  friend bool operator==(const Settings&, const Settings&) = default;
};

// Whatever the file leaves out keeps its default. Throws FileError.
Settings read_settings(const files::Yaml& file);
std::string settings_text(const Settings& settings);

// Makes to `theirs` the changes that turned `before` into `after`, and no others.
void carry_changes(const Settings& before, const Settings& after, Settings& theirs);

// With no seats yet. `people` are the sides that somebody will play; their team-mates keep the usual level.
catalogue::MatchOptions options_for(const MatchChoice& choice, BySide<bool> people = {});
// The same with the party rules that the mode allows, and the modifiers.
catalogue::MatchOptions with_party_rules(catalogue::MatchOptions options, const MatchChoice& choice, const Mode& mode);

}  // namespace toepoke::saves
