// Four divisions and a cup, season after season. It knows nothing of how a match is played, only how it went.
//
// Clubs are referred to by their place in `clubs`, which never changes, and divisions count from 0 at the top.
#pragma once

#include "career/club.hpp"
#include "competition/competition.hpp"

namespace toepoke::career {

constexpr int division_count = 4;
constexpr int division_size = 8;
constexpr int club_count = division_count * division_size;
constexpr int going_up = 2;              // and as many go down
constexpr int the_cup = division_count;  // among the contests, after the divisions

// Each week is a round of the leagues or of the cup. The second window opens before the week at `halfway`.
constexpr std::string_view calendar = "LLCLLLCLLLCLLCLLLLC";
constexpr int weeks_in_a_season = static_cast<int>(calendar.size());
constexpr int halfway = 9;

struct Rules {
  std::string mode = "arcade";
  std::string level = "easy";  // of the CPU, when it plays people
  int minutes = 3;
};

// A division or the cup, in one season.
struct Contest {
  std::vector<int> clubs;  // by their places in its draw
  Competition competition;

  // Once it is over.
  [[nodiscard]] int winner() const { return clubs[competition.champion()]; }
};

struct Tie {
  int contest = 0;
  int fixture = 0;

  friend bool operator==(Tie, Tie) = default;
};

// A transfer that people have yet to take or leave.
struct Deal {
  FootballerId player = 0;
  int from = 0;
  int to = 0;
  int price = 0;

  friend bool operator==(Deal, Deal) = default;
};

struct Story {
  int weight = 0;
  std::string headline;
  std::string text;
  int club = 0;
  FootballerId pictured = 0;  // or 0
  bool glad = true;
};

// How a season ended.
struct Honours {
  std::array<std::vector<int>, division_count> tables;
  int cup_winner = 0;
  std::string top_scorer;  // of the top division
  int top_scorers_goals = 0;
};

struct World {
  Rules rules;
  std::uint64_t seed = 1;
  int season = 1;
  int week = 0;
  std::vector<Club> clubs;
  std::vector<Contest> contests;
  FootballerId last_id = 0;

  bool window_is_open = false;
  std::vector<Deal> deals;

  std::vector<Story> news;       // so far this week
  std::vector<Story> back_page;  // of the week before, the lead first
  std::vector<Honours> honours;  // by season
  std::vector<int> margins;      // of people's last few matches against the CPU, at this level

  [[nodiscard]] bool season_is_over() const { return week == weeks_in_a_season; }
  [[nodiscard]] int division_of(int club) const;

  // With clubs, and not places in the draw, as its teams.
  [[nodiscard]] std::vector<Standing> table(int division) const;
  [[nodiscard]] int place_of(int club) const;  // in its division, from 1

  [[nodiscard]] const Fixture& fixture(Tie tie) const;
  [[nodiscard]] BySide<int> clubs_in(Tie tie) const;
  [[nodiscard]] BySide<bool> people_in(Tie tie) const;
  [[nodiscard]] bool has_people(Tie tie) const { return people_in(tie) != BySide<bool>{}; }
  // Those of a later round of the cup may have no clubs yet.
  [[nodiscard]] std::vector<Tie> ties_of(int any_week) const;
  [[nodiscard]] std::vector<Tie> due() const;
  [[nodiscard]] std::optional<Tie> tie_of(int club, int any_week) const;

  // Each purpose in each week has dice of its own, so that ties may be recorded in any order.
  enum class Purpose : std::uint8_t { Draw, Match, Aftermath, Market, Summer };
  [[nodiscard]] Random dice_for(Purpose purpose, int which = 0) const;
  [[nodiscard]] std::uint64_t seed_for(Tie tie) const;
};

// For those clubs, in that order of the draw.
Contest league_of(std::vector<int> clubs);
Contest cup_of(std::vector<int> clubs);

}  // namespace toepoke::career
