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
  // Occasions.
  Toss,
  GreatStrike,
  Countdown,
  DrawnBall,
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
  Rain,
  // One end of the crowd.
  Drums,
  Chant,
  Urging,
  HomeSong,
  VictorySong,
  AwaySong,
  // Music: short stingers, long ones, and tunes that go round.
  LineUp,
  GoalSting,
  Conceded,
  CardSting,
  SubSting,
  WalkOut,
  Fanfare,
  Defeat,
  Stalemate,
  CupDraw,
  Through,
  KnockedOut,
  CupFinal,
  Title,
  Menus,
  Champions,
};

// Their recipes and files go by these names.
inline constexpr auto sound_names = words(
    "dribble", "pass", "lob", "shot", "thunderbolt", "tackle", "thud", "gloves", "bounce", "wall", "fence", "post",
    "net", "slide", "fall", "boing", "bloop", "gong", "klaxon", "coins", "power_up", "blast", "skate", "zoom", "whizz",
    "ding", "kick_off", "goal", "half_time", "full_time", "out", "foul", "offside", "penalty", "booking", "toss",
    "great_strike", "countdown", "drawn_ball", "move", "adjust", "choose", "back", "join", "refuse", "swoosh", "murmur",
    "clamour", "roar", "cheer", "gasp", "groan", "jeer", "applause", "rain", "drums", "chant", "urging", "home_song",
    "victory_song", "away_song", "line_up", "goal_sting", "conceded", "card_sting", "sub_sting", "walk_out", "fanfare",
    "defeat", "stalemate", "cup_draw", "through", "knocked_out", "cup_final", "title", "menus", "champions");
static_assert(sound_names.size() == static_cast<std::size_t>(Sound::Champions) + 1);

// These go round for as long as they keep being cued, and fade away when they no longer are.
inline constexpr std::array loops{Sound::Murmur,   Sound::Clamour, Sound::Rain,     Sound::Drums,
                                  Sound::Chant,    Sound::Urging,  Sound::HomeSong, Sound::VictorySong,
                                  Sound::AwaySong, Sound::Title,   Sound::Menus,    Sound::Champions};

// These are too long to be worth keeping as samples, and are unpacked as they play.
constexpr bool is_streamed(Sound sound) {
  return sound >= Sound::WalkOut || (sound >= Sound::Chant && sound <= Sound::AwaySong);
}

// Only one of these is heard at a time: a long stinger cuts off another, and a tune waits for it.
constexpr bool is_long_stinger(Sound sound) { return sound >= Sound::WalkOut && sound < Sound::Title; }
constexpr bool is_tune(Sound sound) { return sound >= Sound::Title; }

// Each has a volume of its own.
enum class Channel : std::uint8_t { Effects, Crowd, Music };

constexpr Channel channel_of(Sound sound) {
  if (sound >= Sound::LineUp) return Channel::Music;
  return sound >= Sound::Murmur ? Channel::Crowd : Channel::Effects;
}

struct Cue {
  Sound sound = Sound::Dribble;
  double volume = 1;  // 1 is as baked, and the loudest
  double pitch = 1;   // 2 is an octave up
  double pan = 0;     // from -1, all left, to 1
};

}  // namespace toepoke::audio
