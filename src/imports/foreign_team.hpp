// A team as SWOS and YSoccer both see it. Each format's reader fills one in, and one mapping makes a team of ours of
// it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/team.hpp"

namespace toepoke::imports {

constexpr int best_skill = 7;
constexpr int highest_price = 49;

// Each from 0 to `best_skill`. A file may leave any out.
struct Skills {
  std::optional<int> passing;
  std::optional<int> shooting;
  std::optional<int> heading;
  std::optional<int> tackling;
  std::optional<int> control;
  std::optional<int> speed;
  std::optional<int> finishing;
};

// Looks and colours are in the words of a team's file, and empty where the other game has none.
struct ForeignPlayer {
  std::string name;  // as it would be on a shirt
  Role role = Role::Midfielder;
  int number = 0;
  Skills skills;
  std::optional<int> price;  // a step from 0 to `highest_price`; it is all that is known of a keeper
  std::string skin;
  std::string hair;
  std::string hairstyle;
};

struct ForeignKit {
  Pattern pattern = Pattern::Plain;
  bool has_other_sleeves = false;
  std::string shirt;
  std::string second;
  std::string shorts;
  std::string socks;
};

struct ForeignTeam {
  std::string name;
  std::string country;
  std::string league;
  std::string tactic;  // as in "4-4-2" or "SWEEP"
  std::vector<ForeignKit> kits;
  std::vector<ForeignPlayer> players;  // the line-up first: the keeper, then each line from right to left
  int unknown_patterns = 0;            // which were read as plain
};

}  // namespace toepoke::imports
