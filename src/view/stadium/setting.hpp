// What the painters of scenery work from, and what a venue leaves for others to fill in.
#pragma once

#include <vector>

#include "assets/stadium_file.hpp"
#include "match/setup.hpp"
#include "view/art.hpp"
#include "view/conditions.hpp"
#include "view/stadium/layout.hpp"

namespace toepoke::view {

struct Setting {
  // The teams are in the kits that they will wear. Throws FileError.
  static Setting of(const MatchSetup& setup, const Conditions& conditions, const Art& art, const BySide<Team>& teams);

  const Pitch& pitch;
  Venue venue;
  bool night;
  const Conditions& conditions;
  const Art& art;
  const BySide<Team>& teams;
  assets::Stadium stadium;
  bool is_final;
  StadiumLayout layout{pitch};
};

// A place for somebody who has come to watch, in pixels from the centre spot.
struct Perch {
  Pixel at;
  Side follows = Side::Home;
  double dusk = 0;  // from 0 to 1: sinks him into the background, so that the crowd never competes with the players
};

struct Surroundings {
  std::vector<Perch> fans;       // their middles, from the back of the picture to the front
  std::vector<Perch> flags;      // the tops of their poles
  std::vector<Perch> onlookers;  // their feet; they are as large as the players
  Postponed lights;              // painted only at night, once the rest has been darkened
};

// Supporters sit in blocks, so that wherever a goal is scored, joy and misery are both in the picture.
constexpr int block_width = 232;

inline Side side_followed_at(Pixel at, const StadiumLayout& layout) {
  const bool behind_a_goal = std::abs(at.x) > layout.enclosure.x;
  const int block = behind_a_goal ? static_cast<int>((at.y < 0) == (at.x < 0))
                                  : static_cast<int>(std::floor(static_cast<double>(at.x) / block_width));
  return block % 2 == 0 ? Side::Away : Side::Home;
}

template <class T>
const T& one_of(const std::vector<T>& choices, Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

// The colour that goes with the shirt on a scarf or flag.
inline const Ramp& second_colour(const Kit& kit) {
  if (kit.second.mid != kit.shirt.mid) return kit.second;
  return kit.trim.mid != kit.shirt.mid ? kit.trim : kit.shorts;
}

}  // namespace toepoke::view
