// The two sides, and how players are referred to.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/fixed_vector.hpp"
#include "core/names.hpp"

namespace toepoke {

enum class Side : std::uint8_t { Home, Away };
inline constexpr auto side_names = names_of<Side>({{Side::Home, "home"}, {Side::Away, "away"}});

inline constexpr std::array both_sides{Side::Home, Side::Away};

constexpr Side other(Side side) { return side == Side::Home ? Side::Away : Side::Home; }

template <class T>
struct BySide {
  T home{};
  T away{};

  constexpr T& operator[](Side side) { return side == Side::Home ? home : away; }
  constexpr const T& operator[](Side side) const { return side == Side::Home ? home : away; }
  friend constexpr bool operator==(const BySide&, const BySide&) = default;
};

// A place in the match's list of players. It survives a copy of the game, but a substitute is given the same one.
using PlayerIndex = int;
constexpr PlayerIndex nobody = -1;

// One of the footballers in a match's two squads, whether he is playing, waiting or has been taken off.
struct Member {
  Side side = Side::Home;
  int slot = 0;  // in his squad

  friend constexpr bool operator==(const Member&, const Member&) = default;
};

// "H1" for the home side's slot 0.
inline std::string label_of(Member member) {
  return (member.side == Side::Home ? "H" : "A") + std::to_string(member.slot + 1);
}

constexpr int max_team_size = 11;

template <class T>
using PerPlayer = FixedVector<T, 2 * max_team_size>;

}  // namespace toepoke
