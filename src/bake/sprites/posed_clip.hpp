// A clip as the baker knows it: a pose for every frame.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bake/sprites/pose.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::bake {

// What meets the ball. Boot, thigh and glove are on the clip's side.
enum class Contact : std::uint8_t { Boot, Thigh, Chest, Brow, Glove, Gloves };

enum class TouchRole : std::uint8_t { None, Main, Extra };

// How a clip is drawn facing straight up or down the screen, where a limb thrown at the viewer would vanish.
enum class HeadOn : std::uint8_t {
  Square,
  Aside,     // turned a little towards the side of the working leg
  Diagonal,  // as for the next facing, watching the pitch
};

struct PosedFrame {
  Pose pose;
  Tick ticks = 1;
  TouchRole touch = TouchRole::None;
};

struct PosedClip {
  std::string name;
  ClipUse use = ClipUse::Stand;
  Foot foot = Foot::Either;
  HeadOn head_on = HeadOn::Square;
  std::optional<Contact> contact;
  double reach = 0;   // m
  double stride = 0;  // m for each frame, if this is the run
  std::vector<PosedFrame> frames;
};

}  // namespace toepoke::bake
