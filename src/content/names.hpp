// What files and traces call the game's enums. Each list is in the order of its enum.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "match/side.hpp"

namespace toepoke {

template <class... Words>
constexpr auto words(Words... each) {
  return std::array{std::string_view{each}...};
}

inline constexpr auto side_names = words("home", "away");
inline constexpr auto phase_names = words("kick_off", "play", "goal", "restart", "break", "shootout", "full_time");
inline constexpr auto restart_names =
    words("kick_off", "throw_in", "goal_kick", "corner", "free_kick", "indirect_free_kick", "penalty", "drop_ball");
inline constexpr auto reason_names = words("none", "out_of_play", "offside", "trip", "man_first", "from_behind",
                                           "reckless", "second_touch", "held_too_long", "straight_in", "owed_a_red");
inline constexpr auto card_colour_names = words("yellow", "red");
inline constexpr auto card_reason_names = words("from_behind", "reckless", "denied_a_chance", "second_yellow");
inline constexpr auto venue_names = words("stadium", "ground", "street");
inline constexpr auto touch_kind_names =
    words("dribble", "trap", "pass", "lob", "throw", "shot", "clearance", "tackle", "save", "catch", "deflection");
inline constexpr auto body_part_names = words("foot", "head", "body", "hands");
inline constexpr auto foot_names = words("either", "right", "left");
inline constexpr auto clip_use_names =
    words("stand", "run", "set_off", "stop", "turn", "dribble", "dodge", "trap", "kick", "diving_header", "poke",
          "slide", "stumble", "fall", "guard", "catch", "dive", "get_up", "hold", "throw", "celebrate", "dejected",
          "hold_up", "throw_in", "signal", "book");
inline constexpr auto pattern_names = words("plain", "stripes", "hoops", "checks", "halves", "sash", "band");
inline constexpr auto complexion_names = words("plain", "rosy", "stubble", "moustache", "goatee", "beard");
inline constexpr auto role_names = words("keeper", "defender", "midfielder", "striker");
inline constexpr auto assist_names = words("off", "light", "full");
inline constexpr auto state_names =
    words("set_piece", "in_game", "user_controlled", "transition", "goal_scored", "goal_received", "match_end");
inline constexpr auto button_names = words("pass", "shoot", "lob", "sprint", "switch");

template <class Enum, std::size_t Count>
constexpr std::string_view name_of(Enum value, const std::array<std::string_view, Count>& names) {
  return names.at(static_cast<std::size_t>(value));
}

// "H1" for the home side's slot 0.
inline std::string player_id(Side side, int slot) {
  return (side == Side::Home ? "H" : "A") + std::to_string(slot + 1);
}

}  // namespace toepoke
