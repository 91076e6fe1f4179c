// A world cup, a knockout or a league, from results alone. It knows nothing of how a match is played.
//
// Every fixture exists from the start, and knockout ties get their teams as earlier rounds are settled. The format and
// the results are therefore all that a save needs.
#pragma once

#include <cstdint>

#include "competition/pairings.hpp"
#include "competition/table.hpp"
#include "core/names.hpp"

namespace toepoke {

constexpr int most_entrants = 32;
constexpr int group_size = 4;

enum class CompetitionKind : std::uint8_t { WorldCup, Knockout, League };
inline constexpr auto competition_kind_names = names_of<CompetitionKind>({{CompetitionKind::WorldCup, "world_cup"},
                                                                          {CompetitionKind::Knockout, "knockout"},
                                                                          {CompetitionKind::League, "league"}});

struct Format {
  CompetitionKind kind = CompetitionKind::WorldCup;
  int teams = 16;
  bool return_matches = false;  // in a league or a group, each pair meets twice
};

// The numbers of teams that it can have, smallest first.
std::vector<int> sizes_of(CompetitionKind kind);

class Competition {
 public:
  // The size must be one of `sizes_of`. Teams are dealt into groups in turn, and the first in a knockout get its byes.
  explicit Competition(const Format& format);

  // For one of the fixtures that are due. A knockout tie's result must have a winner.
  void record(int fixture, const Result& result);

  [[nodiscard]] const Format& format() const { return format_; }
  [[nodiscard]] const std::vector<Fixture>& fixtures() const { return fixtures_; }

  // Rounds count from 0, through the groups and on into the knockout.
  [[nodiscard]] int rounds() const { return fixtures_.back().round + 1; }
  [[nodiscard]] int group_rounds() const { return group_rounds_; }
  [[nodiscard]] int round() const;  // the one being played, or `rounds()` when it is all over
  [[nodiscard]] bool finished() const { return round() == rounds(); }

  // Places in `fixtures()`.
  [[nodiscard]] std::vector<int> fixtures_of(int round) const;
  [[nodiscard]] std::vector<int> due() const;
  [[nodiscard]] bool is_final(int fixture) const;  // a league has none

  // A league is one group, and a knockout has none.
  [[nodiscard]] int groups() const { return groups_; }
  [[nodiscard]] std::vector<int> teams_of(int group) const;
  [[nodiscard]] std::vector<Standing> table(int group) const;

  // Who would leave a world cup's groups as things stand: the winners, the runners-up, and as many of the best in third
  // place as fill the bracket.
  [[nodiscard]] std::vector<int> qualifiers() const;
  [[nodiscard]] Pairings ties_of_qualifiers() const;  // who would meet whom, from the top of the bracket

  [[nodiscard]] int champion() const;  // no_team until the end

 private:
  void add_groups();
  void add_bracket(int size);
  void draw_knockout();
  void draw_qualifiers();
  void send_winners_on(int round);

  Format format_;
  int groups_ = 0;
  int group_rounds_ = 0;
  std::vector<Fixture> fixtures_;  // in order of round
};

}  // namespace toepoke
