// A team as its file describes it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/names.hpp"
#include "core/vec.hpp"
#include "match/strip.hpp"

namespace toepoke {

// Each from -1 (the worst there is) through 0 (ordinary) to 1 (the best).
struct Ratings {
  double pace = 0;
  double agility = 0;
  double strength = 0;
  double control = 0;
  double passing = 0;
  double shooting = 0;
  double tackling = 0;
  double keeping = 0;

  friend constexpr bool operator==(const Ratings&, const Ratings&) = default;
};

enum class Role : std::uint8_t { Keeper, Defender, Midfielder, Striker };
inline constexpr auto role_names = names_of<Role>({{Role::Keeper, "keeper"},
                                                   {Role::Defender, "defender"},
                                                   {Role::Midfielder, "midfielder"},
                                                   {Role::Striker, "striker"}});

// What a star is known for. What each does to his choices is in the `traits.*` tunables.
enum class Trait : std::uint8_t { None, Dribbler, Playmaker, TargetMan, LongShot, HardMan, SweeperKeeper };
inline constexpr auto trait_names = names_of<Trait>({{Trait::None, "none"},
                                                     {Trait::Dribbler, "dribbler"},
                                                     {Trait::Playmaker, "playmaker"},
                                                     {Trait::TargetMan, "target_man"},
                                                     {Trait::LongShot, "long_shot"},
                                                     {Trait::HardMan, "hard_man"},
                                                     {Trait::SweeperKeeper, "sweeper_keeper"}});

// Who he is, whatever his name, number, place or team. A team's file counts its footballers from 1; a competition gives
// each of its own an id that no other has, and saves it.
using FootballerId = int;

struct Footballer {
  FootballerId id = 0;
  std::string name;
  Look look;
  Ratings ratings;
  Trait trait = Trait::None;
  int number = 0;
  std::optional<Role> role;  // his best; with none he plays anywhere
  bool invented = false;     // to fill a short squad
  double tiredness = 0;      // from earlier matches: the fatigue to start this one with
};

// How a team likes to play. Each from -1 through 0 (ordinary) to 1.
struct Style {
  double depth = 0;  // of the back line: higher is further up the pitch
  double width = 0;
  double pressing = 0;
  double counter_attack = 0;

  friend constexpr bool operator==(const Style&, const Style&) = default;
};

// Where a corner or a free kick is put.
enum class Routine : std::uint8_t { NearPost, FarPost, PenaltySpot, EdgeOfTheBox };
inline constexpr auto routine_names = names_of<Routine>({{Routine::NearPost, "near post"},
                                                         {Routine::FarPost, "far post"},
                                                         {Routine::PenaltySpot, "penalty spot"},
                                                         {Routine::EdgeOfTheBox, "edge of the box"}});

// What the coach asks of a spot, beyond its role.
enum class SpotJob : std::uint8_t { None, Overlap, StayBack, Target };
inline constexpr auto spot_job_names = names_of<SpotJob>({{SpotJob::None, "none"},
                                                          {SpotJob::Overlap, "overlap"},
                                                          {SpotJob::StayBack, "stay_back"},
                                                          {SpotJob::Target, "target"}});

enum class DeadBall : std::uint8_t { Corners, FreeKicks, Penalties };
inline constexpr auto dead_ball_names = names_of<DeadBall>(
    {{DeadBall::Corners, "corners"}, {DeadBall::FreeKicks, "free_kicks"}, {DeadBall::Penalties, "penalties"}});

struct Orders {
  SpotJob job = SpotJob::None;
  std::array<bool, dead_ball_names.size()> taken{};  // by DeadBall
  std::optional<Routine> routine;                    // for those that this spot takes; with none, any

  [[nodiscard]] constexpr bool takes(DeadBall kind) const { return taken.at(static_cast<std::size_t>(kind)); }
  constexpr bool& takes(DeadBall kind) { return taken.at(static_cast<std::size_t>(kind)); }

  friend constexpr bool operator==(const Orders&, const Orders&) = default;
};

struct Spot {
  Role role = Role::Midfielder;
  Vec2 place;  // in the formation's rectangle: x from -1 (back) to 1 (front), y from -1 (right) to 1 (left)
  Orders orders{};

  friend constexpr bool operator==(const Spot&, const Spot&) = default;
};

// One spot for each slot of the line-up.
using Formation = std::vector<Spot>;

constexpr int max_squad_size = 40;

struct Team {
  std::string id;
  std::string name;
  std::string short_name;  // three letters, for the scoreboard
  std::string stadium;     // an id in sprites/stadiums.yaml; with none, the picture picks one by the team's name
  Kit kit;
  Kit keeper_kit;
  std::optional<Kit> second_kit;
  Style style;
  std::string formation_id;
  Formation formation;            // for the mode being played
  std::vector<Footballer> squad;  // the line-up in the order of those spots, then the rest
};

// Fills each spot of its formation with the first in the squad whose role suits it best. Invented players come
// last, so that they keep nobody out of the side.
void pick_line_up(Team& team);

// The mean of its line-up's ratings.
double overall(const Team& team);

// Moves all of its ratings together until that is ordinary, so that its stars are still its stars.
void make_ordinary(Team& team);

}  // namespace toepoke
