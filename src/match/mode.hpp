// A way to play the game. Modes differ only in this data; no code asks which one it is.
#pragma once

#include <cstdint>
#include <string>

#include "ball/pitch.hpp"
#include "core/names.hpp"

namespace toepoke {

// The laws that people may switch off. The rest apply wherever there are no walls.
struct Laws {
  bool offside = false;
  bool fouls = false;
  bool cards = false;

  friend constexpr bool operator==(Laws, Laws) = default;
};

// What stands round the pitch. The simulation carries this and never reads it.
enum class Venue : std::uint8_t { Stadium, Ground, Street };
inline constexpr auto venue_names =
    names_of<Venue>({{Venue::Stadium, "stadium"}, {Venue::Ground, "ground"}, {Venue::Street, "street"}});

struct Mode {
  std::string id;
  int team_size = 0;
  int fewest_players = 0;  // a side that is reduced to fewer cannot go on
  bool keepers = true;
  bool keeper_plays_out = false;  // there are none, but formations are those that have one
  std::string formation;          // for a team that names none
  std::string surface;            // unless another is asked for
  Venue venue = Venue::Ground;
  Laws laws;
  Pitch pitch;

  // Its goals are of a size for a keeper, and so are worth a cross.
  [[nodiscard]] bool made_for_keepers() const { return keepers || keeper_plays_out; }

  // For people. Nobody has the keeper for long.
  [[nodiscard]] int room_on_a_side() const { return team_size - (keepers ? 1 : 0); }

  // Whether a referee stops the game for anything but a goal.
  [[nodiscard]] bool has_whistle() const { return !pitch.walls || laws.fouls || laws.offside; }
};

}  // namespace toepoke
