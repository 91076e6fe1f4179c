// The two sides, and how players are referred to.
#pragma once

#include <array>
#include <cstdint>

#include "core/fixed_vector.hpp"

namespace toepoke {

enum class Side : std::uint8_t { Home, Away };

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

// A place in the match's list of players. Unlike a pointer, it survives a copy of the game.
using PlayerIndex = int;
constexpr PlayerIndex nobody = -1;

constexpr int max_team_size = 11;

template <class T>
using PerPlayer = FixedVector<T, 2 * max_team_size>;

}  // namespace toepoke
