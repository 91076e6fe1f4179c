// The game's sounds, and an order to play one.
#pragma once

#include <cstdint>

#include "core/names.hpp"

namespace toepoke::audio {

// In the order of their channels.
enum class Sound : std::uint8_t {
  // On the pitch.
  Dribble,
  Pass,
  Lob,
  Shot,
  Thunderbolt,
  Tackle,
  Thud,
  Gloves,
  Bounce,
  Wall,
  Fence,
  Post,
  Net,
  Slide,
  Fall,
  // For modifiers.
  Boing,
  Bloop,
  Gong,
  Klaxon,
  Coins,
  PowerUp,
  Blast,
  Skate,
  Zoom,
  Whizz,
  Ding,
  // The whistle.
  KickOff,
  Goal,
  HalfTime,
  FullTime,
  Out,
  Foul,
  Offside,
  Penalty,
  Booking,
  // Menus.
  Move,
  Adjust,
  Choose,
  Back,
  Join,
  Refuse,
  Swoosh,
  // The crowd.
  Murmur,
  Clamour,
  Roar,
  Cheer,
  Gasp,
  Groan,
  Jeer,
  Applause,
  Chant,
  // Music.
  Title,
  Fanfare,
};

// Their recipes and files go by these names.
inline constexpr auto sound_names =
    words("dribble", "pass", "lob", "shot", "thunderbolt", "tackle", "thud", "gloves", "bounce", "wall", "fence",
          "post", "net", "slide", "fall", "boing", "bloop", "gong", "klaxon", "coins", "power_up", "blast", "skate",
          "zoom", "whizz", "ding", "kick_off", "goal", "half_time", "full_time", "out", "foul", "offside", "penalty",
          "booking", "move", "adjust", "choose", "back", "join", "refuse", "swoosh", "murmur", "clamour", "roar",
          "cheer", "gasp", "groan", "jeer", "applause", "chant", "title", "fanfare");
static_assert(sound_names.size() == static_cast<std::size_t>(Sound::Fanfare) + 1);

// These go round for as long as they keep being cued, and fade away when they no longer are.
inline constexpr std::array loops{Sound::Murmur, Sound::Clamour, Sound::Title};

// Each has a volume of its own.
enum class Channel : std::uint8_t { Effects, Crowd, Music };

constexpr Channel channel_of(Sound sound) {
  if (sound >= Sound::Title) return Channel::Music;
  return sound >= Sound::Murmur ? Channel::Crowd : Channel::Effects;
}

struct Cue {
  Sound sound = Sound::Dribble;
  double volume = 1;  // 1 is as baked, and the loudest
  double pitch = 1;   // 2 is an octave up
  double pan = 0;     // from -1, all left, to 1
};

}  // namespace toepoke::audio
