// A couch night: its rules, who has come, and the matches so far. Who plays next, the table and the awards are all
// worked out from these, so they are all that a save needs.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/names.hpp"
#include "people/profile.hpp"
#include "people/report.hpp"

namespace toepoke::people {

constexpr int most_attendees = marker_count;
constexpr int most_on_a_side = max_seats / 2;
constexpr int shortest_night = 10;  // minutes
constexpr int longest_night = 360;

enum class NightFormat : std::uint8_t { Rotation, WinnerStays, League, Cup };
inline constexpr auto night_format_names = names_of<NightFormat>({{NightFormat::Rotation, "rotation"},
                                                                  {NightFormat::WinnerStays, "winner_stays"},
                                                                  {NightFormat::League, "league"},
                                                                  {NightFormat::Cup, "cup"}});

struct NightRules {
  NightFormat format = NightFormat::Rotation;
  int per_side = 2;  // people, if there are pads enough
  int minutes = 60;  // in all
  std::string mode = "arcade";
  bool level_teams = true;
  bool handicaps = false;  // the suggested ones
  bool wheel = false;
  bool keyboard = false;  // it is played on even when there are two pads

  [[nodiscard]] bool has_crews() const { return format == NightFormat::League || format == NightFormat::Cup; }
  [[nodiscard]] bool needs_winners() const { return format == NightFormat::WinnerStays || format == NightFormat::Cup; }

  friend bool operator==(const NightRules&, const NightRules&) = default;
};

struct Attendee {
  Identity who;
  Face face;
  int crew = 0;  // those who share a line of the table: a side in a league or cup, and otherwise he alone
  bool here = true;
  int turns_missed = 0;  // by coming late. They are not made up

  friend bool operator==(const Attendee&, const Attendee&) = default;
};

// People go by their place among the attendees.
using LineUp = BySide<std::vector<int>>;

struct NightMatch {
  LineUp sides;
  Score score;
  BySide<std::vector<Tally>> tallies;  // as the sides are listed

  friend bool operator==(const NightMatch&, const NightMatch&) = default;
};

struct Night {
  NightRules rules;
  std::string date;  // as in 2026-12-31
  std::uint64_t seed = 1;
  std::vector<Attendee> attendees;
  std::vector<NightMatch> matches;
  int planned = 0;  // matches in all
  int seconds_spent = 0;
  bool ended = false;

  [[nodiscard]] int size() const { return static_cast<int>(attendees.size()); }
  [[nodiscard]] int played() const { return static_cast<int>(matches.size()); }
  // It has not ended until somebody says so, since they may want more.
  [[nodiscard]] bool all_played() const { return played() > 0 && played() >= planned; }
  [[nodiscard]] std::vector<int> here() const;
  [[nodiscard]] std::vector<int> crew(int number) const;
  // Those that have somebody here, and in a cup have not lost.
  [[nodiscard]] std::vector<int> crews_in_play() const;
  // Matches played, and those that he was not here for.
  [[nodiscard]] int turns_of(int attendee) const;
  [[nodiscard]] BySide<int> crews_in(const NightMatch& match) const;

  friend bool operator==(const Night&, const Night&) = default;
};

// For a league or cup, makes crews that are as even as the ratings allow. There is one rating for each attendee.
void form_crews(Night& night, const std::vector<int>& ratings);

// Not to a cup whose first round is over, unless a crew is short.
bool may_arrive(const Night& night);
// He joins a crew that is short, or else is one himself.
void arrive(Night& night, Attendee attendee);
void come_back(Night& night, int attendee);
// If he has not played he is forgotten, and those after him move up.
void go_home(Night& night, int attendee);

}  // namespace toepoke::people
