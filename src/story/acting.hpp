// Poses a player in a snapshot, for scenes that the simulation has no part in.
#pragma once

#include <string_view>

#include "match/clips/sheet.hpp"
#include "match/snapshot.hpp"

namespace toepoke::story {

constexpr Vec2 to_the_camera{0, -1};

// The clip of that name, or else the first of that use.
ClipId clip_called(std::string_view name, ClipUse use, const Sheet& sheet);

// On the spot, and over and over. `age` is in ticks.
void perform(SeenPlayer& player, const Sheet& sheet, ClipId clip, double age, Vec2 facing = to_the_camera);

struct Run {
  Vec2 from;
  Vec2 to;
  double speed = 0;  // m/s

  [[nodiscard]] double ticks() const { return distance(from, to) / speed * ticks_per_second; }
};

// As far along it as `age` ticks would take him. False once he is there, when all that it sets is his place.
bool follow(SeenPlayer& player, const Sheet& sheet, const Run& run, double age);

}  // namespace toepoke::story
