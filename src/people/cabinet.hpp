// What the people of one household have won, and what that has earned them.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/names.hpp"
#include "core/time.hpp"
#include "match/identity.hpp"

namespace toepoke::people {

// At a challenge or a drill. More stars are better, and then less time.
struct Best {
  int stars = 0;
  Tick took = 0;

  [[nodiscard]] bool beats(const Best& other) const {
    return stars != other.stars ? stars > other.stars : took < other.took;
  }

  friend bool operator==(const Best&, const Best&) = default;
};
using Bests = std::map<std::pair<PersonId, std::string>, Best>;  // by whose, and by id. Guests share theirs

// Before the id of a challenge that is the person's own. Anybody could make a hundred easy ones, so they earn nothing.
constexpr std::string_view home_made = "own/";

struct Trophy {
  std::string title;  // as in "World cup"
  std::string team;
  std::string who;  // may be empty
  std::string key;  // tells the competition, so that none counts twice

  friend bool operator==(const Trophy&, const Trophy&) = default;
};

enum class Feat : std::uint8_t { BiggestWin, MostGoals, LongestGoal, HardestGoal };
inline constexpr auto feat_names = names_of<Feat>({{Feat::BiggestWin, "biggest_win"},
                                                   {Feat::MostGoals, "most_goals"},
                                                   {Feat::LongestGoal, "longest_goal"},
                                                   {Feat::HardestGoal, "hardest_goal"}});

struct Mark {
  int value = 0;  // goals, metres or km/h
  std::string who;
  std::string match;  // as in "Reds 5-0 Blues"

  friend bool operator==(const Mark&, const Mark&) = default;
};

struct GreatGoal {
  int merit = 0;
  std::string who;
  std::string facts;
  std::string file;  // the name of its replay

  friend bool operator==(const GreatGoal&, const GreatGoal&) = default;
};
constexpr std::size_t great_goals_kept = 8;

enum class RewardKind : std::uint8_t { Ball, Celebration, Ground };

// It needs either number. All are only for show.
struct Reward {
  RewardKind kind = RewardKind::Ball;
  std::string_view id;  // a celebration's clip, or a stadium
  std::string_view name;
  int stars = 0;
  int trophies = 0;
  std::array<std::string_view, 3> colours{};  // of a ball's panels
};
std::span<const Reward> rewards();

struct Cabinet {
  Bests challenges;
  Bests drills;
  std::vector<Trophy> trophies;
  std::map<Feat, Mark> records;
  std::vector<GreatGoal> goals;  // the best first

  [[nodiscard]] std::optional<Best> best(Bests Cabinet::* bests, PersonId who, const std::string& id) const;

  // The most that anybody has for each of the game's own challenges, added up.
  [[nodiscard]] int stars() const;
  [[nodiscard]] bool has_earned(const Reward& reward) const;
  // Null if it is not one of that kind, or has not been earned.
  [[nodiscard]] const Reward* earned(RewardKind kind, std::string_view id) const;

  [[nodiscard]] bool would_keep_a_goal_of(int merit) const;

  // Each keeps only what is better than it has, or new.
  void note(Bests Cabinet::* bests, PersonId who, const std::string& id, Best best);
  void note(const Trophy& trophy);
  void note(Feat feat, const Mark& mark);
  void note(const GreatGoal& goal);

  friend bool operator==(const Cabinet&, const Cabinet&) = default;
};

}  // namespace toepoke::people
