// The description of the players' sprite sheets: each clip's frames, their timing and where they touch the ball.
// The baker writes it from the posed figure, so what the simulation reaches for is what the picture shows.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/names.hpp"
#include "core/time.hpp"
#include "core/vec.hpp"
#include "match/strip.hpp"

namespace toepoke {

// What a clip is for. Among the clips of one use, the place of the ball picks: a volley is a high `Kick`.
enum class ClipUse : std::uint8_t {
  Stand,
  Run,
  SetOff,
  Stop,
  Turn,
  Dribble,
  Dodge,
  Trap,
  Kick,
  DivingHeader,
  Poke,
  Slide,
  Stumble,
  Fall,
  Guard,
  Catch,
  Dive,
  GetUp,
  Hold,
  Throw,
  Celebrate,
  Dejected,
  HoldUp,   // a thrower waits; every frame's touch point is the centre of the ball over his head
  ThrowIn,  // the main touch is the release; an extra one before it is where the ball is drawn back to
  Signal,   // the referee points the way he faces
  Book,     // he holds up a card, at the touch point
};
inline constexpr auto clip_use_names =
    names_of<ClipUse>({{ClipUse::Stand, "stand"},         {ClipUse::Run, "run"},
                       {ClipUse::SetOff, "set_off"},      {ClipUse::Stop, "stop"},
                       {ClipUse::Turn, "turn"},           {ClipUse::Dribble, "dribble"},
                       {ClipUse::Dodge, "dodge"},         {ClipUse::Trap, "trap"},
                       {ClipUse::Kick, "kick"},           {ClipUse::DivingHeader, "diving_header"},
                       {ClipUse::Poke, "poke"},           {ClipUse::Slide, "slide"},
                       {ClipUse::Stumble, "stumble"},     {ClipUse::Fall, "fall"},
                       {ClipUse::Guard, "guard"},         {ClipUse::Catch, "catch"},
                       {ClipUse::Dive, "dive"},           {ClipUse::GetUp, "get_up"},
                       {ClipUse::Hold, "hold"},           {ClipUse::Throw, "throw"},
                       {ClipUse::Celebrate, "celebrate"}, {ClipUse::Dejected, "dejected"},
                       {ClipUse::HoldUp, "hold_up"},      {ClipUse::ThrowIn, "throw_in"},
                       {ClipUse::Signal, "signal"},       {ClipUse::Book, "book"}});

enum class BodyPart : std::uint8_t { Foot, Head, Body, Hands };
inline constexpr auto body_part_names = names_of<BodyPart>(
    {{BodyPart::Foot, "foot"}, {BodyPart::Head, "head"}, {BodyPart::Body, "body"}, {BodyPart::Hands, "hands"}});

enum class Foot : std::uint8_t { Either, Right, Left };
inline constexpr auto foot_names =
    names_of<Foot>({{Foot::Either, "either"}, {Foot::Right, "right"}, {Foot::Left, "left"}});

struct Frame {
  Tick ticks = 1;
  std::optional<Vec3> touch;  // where boot, brow, chest or glove is: metres forward, left and up from the feet
};

struct Clip {
  std::string name;
  ClipUse use = ClipUse::Stand;
  BodyPart part = BodyPart::Foot;
  Foot foot = Foot::Either;
  double reach = 0;    // m: how far from a touch point the ball's skin may be
  int main_frame = 0;  // the touch frame to aim for; any others are the limb on its way there and back
  std::vector<Frame> frames;

  [[nodiscard]] Tick start_of(int frame) const {
    Tick start = 0;
    for (int earlier = 0; earlier < frame; ++earlier) start += frames[earlier].ticks;
    return start;
  }

  [[nodiscard]] Tick duration() const { return start_of(static_cast<int>(frames.size())); }

  // The last frame is held once the clip is over.
  [[nodiscard]] int frame_at(Tick age) const {
    int frame = 0;
    while (frame + 1 < std::ssize(frames) && age >= frames[frame].ticks) age -= frames[frame++].ticks;
    return frame;
  }
};

// A place in Sheet::clips.
using ClipId = int;

struct Sheet {
  double stride = 0;  // m of ground for each frame of the run, which starts with the right leg forward
  Vec3 hold;          // the centre of a ball in a keeper's hands, in the axes of a touch point
  std::vector<std::string> hairstyles;
  std::array<std::vector<std::string>, gender_names.size()> usual_hairstyles;  // by Gender, for looks that are invented
  std::vector<Clip> clips;

  // Takes the clips of one use in turn, as `turn` counts up from 0.
  [[nodiscard]] ClipId one_for(ClipUse use, int turn) const {
    turn %= static_cast<int>(std::ranges::count(clips, use, &Clip::use));
    ClipId clip = 0;
    while (clips[clip].use != use || turn-- > 0) ++clip;
    return clip;
  }
};

}  // namespace toepoke
