// Everything that the view reads from sprites/, apart from the players.
#pragma once

#include <string>
#include <vector>

#include "assets/palette_file.hpp"
#include "view/paint/font.hpp"
#include "view/paint/stamp.hpp"

namespace toepoke::view {

struct Props {
  std::vector<Stamp> ball;
  std::vector<Stamp> puff;
  std::vector<Stamp> spark;
  std::vector<Stamp> landing;
  std::vector<Stamp> shirts;  // one for each Pattern
};

enum class FanPose : std::uint8_t {
  Rest,
  ArmsFolded,
  HandsApart,
  HandsTogether,
  Fist,
  BothArms,
  Scarf,
  HandsOnHead,
  FaceInHands
};
constexpr int fan_pose_count = static_cast<int>(FanPose::FaceInHands) + 1;

struct CrowdArt {
  std::vector<Stamp> heads;
  std::vector<Stamp> heads_from_behind;
  std::vector<Stamp> poses;  // one for each FanPose
  std::vector<Stamp> photographers;
};

struct Advert {
  std::string words;
  Ramp board;
  Ramp letters;
};

struct Art {
  assets::Palette palette;
  Font font;
  Props props;
  CrowdArt crowd;
  std::vector<Advert> adverts;
  std::vector<Advert> graffiti;
  std::vector<Advert> shops;
};

// Throws FileError.
Art load_art();

// A small one, for a scoreboard or a menu.
void draw_shirt(Painter& painter, const Props& props, const Kit& kit, Pixel middle);

}  // namespace toepoke::view
