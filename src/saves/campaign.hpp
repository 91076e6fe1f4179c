// A competition as somebody is playing it: its rules, its own copy of each team, and the results so far.
#pragma once

#include "catalogue/team_file.hpp"
#include "competition/competition.hpp"
#include "competition/fitness.hpp"
#include "game/game.hpp"

namespace toepoke::saves {

struct CampaignRules {
  Format format;
  std::string mode = "arcade";
  std::string level = "normal";  // of the CPU, when it plays people
  int minutes = 4;
  std::string surface;  // empty for the mode's own
  bool night = false;   // for every tie, and not only the final
  bool level_teams = false;
  bool handicaps = false;  // people get the suggested ones when they meet each other
};

struct Entrant {
  catalogue::TeamFile file;
  Team team;                     // as it will next take the field
  bool people = false;           // and not the CPU, play it
  std::vector<Identity> owners;  // who they are, as far as is known
  int handicap = 0;
  SquadFitness fitness{};

  // As in "Ann, Bo". Empty if nobody is known.
  [[nodiscard]] std::string names() const;
};

struct Campaign {
  CampaignRules rules;
  std::uint64_t seed = 1;
  std::vector<Entrant> entrants;  // in the order of the draw
  Competition competition{rules.format};

  [[nodiscard]] const Fixture& fixture(int place) const { return competition.fixtures().at(place); }
  [[nodiscard]] BySide<bool> people_in(int fixture) const;

  // The result, and what the match took out of both squads.
  void record(int fixture, const MatchReport& report);
};

// Sets its footballers apart from those of every other place in the draw.
void give_ids(Team& team, int place);

// Makes the draw, for as many entrants as the format has. A world cup's strongest go into different groups.
Campaign begin_campaign(const CampaignRules& rules, std::vector<Entrant> entrants, std::uint64_t seed);

// With no seats. Throws FileError or UsageError if its mode or level has gone, or changed too much.
GameSetup setup_for(const Campaign& campaign, int fixture, const catalogue::DataFiles& files);
std::uint64_t seed_for(const Campaign& campaign, int fixture);

// A side that is left with too few players loses 3-0, unless it was losing by more.
Result result_of(const Game& game);
MatchReport report_of(const Game& game);

}  // namespace toepoke::saves
