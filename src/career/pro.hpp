// A footballer with a career: an age, form, a history, and ratings that rise and fall.
#pragma once

#include "catalogue/team_document.hpp"
#include "competition/fitness.hpp"

namespace toepoke::career {

// In tenths of a point, from 0 to 1,000 and in the order of `rating_sliders`. Whole numbers come back from a save as
// they were.
using Skills = std::array<int, catalogue::rating_sliders.size()>;
constexpr int tenths = 10;

// The time with one club.
struct Spell {
  int club = 0;
  int from_season = 1;
  int played = 0;
  int goals = 0;

  friend bool operator==(const Spell&, const Spell&) = default;
};

struct Pro {
  FootballerId id = 0;
  std::string name;
  people::Face face;
  std::string boots;
  int number = 0;
  Role role = Role::Midfielder;
  Trait trait = Trait::None;
  Skills skills{};

  int age = 0;
  int talent = 0;  // the ability, in tenths, that playing leads towards
  int form = 0;    // from -100 to 100
  Fitness fitness;

  // This season.
  int played = 0;
  int goals = 0;
  int marks = 0;  // the sum of what each match added to form
  std::vector<Spell> history;

  [[nodiscard]] Ratings ratings() const;
  // In the player's own role, out of 100.
  [[nodiscard]] double ability() const;
  // The points of ability still to come.
  [[nodiscard]] double promise() const;
  [[nodiscard]] Spell in_all() const;

  // Moves every skill alike.
  void shift(double points);

  friend bool operator==(const Pro&, const Pro&) = default;
};

// Without the career: only what a team's file can say.
Pro pro_from(const catalogue::PlayerEntry& entry, const catalogue::TeamDocument& team);
catalogue::PlayerEntry entry_of(const Pro& pro);

}  // namespace toepoke::career
