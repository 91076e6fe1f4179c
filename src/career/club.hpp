// A club in a career: its squad, its money and what it has built.
#pragma once

#include "career/pro.hpp"
#include "match/identity.hpp"

namespace toepoke::career {

enum class Upgrade : std::uint8_t { Ground, Training, Academy, Physio, Scouts };
inline constexpr auto upgrade_names = names_of<Upgrade>({{Upgrade::Ground, "ground"},
                                                         {Upgrade::Training, "training"},
                                                         {Upgrade::Academy, "academy"},
                                                         {Upgrade::Physio, "physio"},
                                                         {Upgrade::Scouts, "scouts"}});

// This season's, in thousands as all money is. What goes out is less than 0.
struct Books {
  int gate = 0;
  int prizes = 0;
  int wages = 0;
  int building = 0;  // upgrades and their upkeep
  int transfers = 0;

  friend bool operator==(const Books&, const Books&) = default;
};

struct Club {
  std::string id;
  catalogue::TeamDocument colours;  // its name, kits and crest, with no players
  std::string formation_id;
  Formation formation;
  Style style;
  std::vector<Pro> squad;  // the line-up first

  bool people = false;  // and not the CPU, run it
  std::vector<Identity> owners;
  int handicap = 0;

  int money = 0;
  Books books;
  std::array<int, upgrade_names.size()> upgrades{};

  int aim = 0;  // the place that it should reach this season, from 1
  int rival = 0;
  std::string run;  // this season's results as W, D and L, the latest last

  [[nodiscard]] int level_of(Upgrade upgrade) const { return upgrades.at(static_cast<std::size_t>(upgrade)); }
  [[nodiscard]] const Pro* find(FootballerId player) const;
  [[nodiscard]] SquadFitness fitness() const;
  [[nodiscard]] int spots_for(Role role) const;
  [[nodiscard]] int players_for(Role role) const;

  // The abilities of the best for that role, best first.
  [[nodiscard]] std::vector<double> depth_at(Role role) const;
  // The mean ability of the best side that it has when everybody is fit.
  [[nodiscard]] double strength() const;

  void book(int Books::* column, int amount);
  // With a number that is free.
  void take_on(Pro pro);
};

// In a squad: what a club keeps by itself, the fewest that it will sell down to, and the most that it will buy up to.
struct SquadSizes {
  int usual = 0;
  int fewest = 0;
  int most = 0;
};
SquadSizes squad_sizes_of(const Club& club);

// With form in its ratings, and everybody in it, fit or not.
Team team_of(const Club& club, const assets::Palette& palette);

// A new signing takes the spot of the weakest in that role, if that one is worse.
void give_a_place_if_better(Club& club, FootballerId player);

// Takes the formation, the style and the order of the squad from a team that was made by `team_of`.
void follow_tactics(Club& club, const Team& team);

}  // namespace toepoke::career
