// One person, as the game remembers him from one evening to the next.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "control/bindings.hpp"
#include "control/seat.hpp"
#include "match/strip.hpp"
#include "people/ratings.hpp"

namespace toepoke::people {

constexpr std::size_t longest_name = 12;  // letters

// By the names that a team's file uses.
struct Face {
  std::string hairstyle;
  std::string hair;
  std::string skin;
  Complexion complexion = Complexion::Plain;
  Features features;
  std::string headwear_colour;  // empty for the colour of the marker

  friend bool operator==(const Face&, const Face&) = default;
};

struct Profile {
  PersonId id = guest;
  std::string name;
  Face face;
  int marker = 0;  // unless somebody has it already that evening
  Assist assist = Assist::Full;
  int handicap = 0;
  std::string team;                  // his favourite's id, if he has one
  std::optional<Bindings> bindings;  // `Keyboard` and `Pad1` are his, the second for any pad

  // The rest come from matches between people.
  int rating = newcomers_rating;
  Record record;
  int goals = 0;
  int streak = 0;  // wins in a row, or less than 0 for defeats
  int best_streak = 0;

  friend bool operator==(const Profile&, const Profile&) = default;
};

}  // namespace toepoke::people
