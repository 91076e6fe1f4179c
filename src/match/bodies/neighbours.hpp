// Who stands near a place, without a look at all 22. The pitch is cut into strips both ways, and each strip has a bit
// for each player in it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/vec.hpp"
#include "match/side.hpp"

namespace toepoke {

class Neighbours {
 public:
  void add(PlayerIndex index, Vec2 pos) {
    along_[strip_at(pos.x) % strips] |= Players{1} << index;
    across_[strip_at(pos.y) % strips] |= Players{1} << index;
  }

  // In order of index: everyone who is within that range of the place, and some who are not.
  template <class Visit>
  void for_each_near(Vec2 place, double range, const Visit& visit) const {
    Players found = in_strips(along_, place.x - range, place.x + range);
    if (found != 0) found &= in_strips(across_, place.y - range, place.y + range);
    for (; found != 0; found &= found - 1) visit(PlayerIndex{std::countr_zero(found)});
  }

 private:
  using Players = std::uint32_t;
  static_assert(2 * max_team_size <= 32);

  // They repeat, so a pitch may be of any size.
  static constexpr unsigned strips = 32;
  static constexpr double strip_width = 4;  // m
  using Strips = std::array<Players, strips>;

  static unsigned strip_at(double metres) {
    constexpr double middle = 1024;  // keeps them all positive
    return static_cast<int>(metres / strip_width + middle);
  }

  static Players in_strips(const Strips& all, double from, double to) {
    Players players = 0;
    for (unsigned strip = strip_at(from); strip <= strip_at(to); ++strip) players |= all[strip % strips];
    return players;
  }

  Strips along_{};
  Strips across_{};
};

}  // namespace toepoke
