// What a sound is made from: parts, each of which plays its layers of tone and noise as one or more notes. Times are
// in seconds, and levels in decibels.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace toepoke::bake {

constexpr int full_rate = 44100;  // samples a second

// A frequency that starts at `from` and settles on `hz`. A drum is a tone that falls fast.
struct Sweep {
  double hz = 0;
  double from = 0;
  double glide = 0;  // the time it takes to get half of the remaining way
};

enum class Wave : std::uint8_t { Sine, Triangle, Square, Pulse, Saw };
enum class Band : std::uint8_t { Low, Middle, High };
enum class Vowel : std::uint8_t { Ah, Eh, Ee, Oh, Oo };

struct Filter {
  Band keeps = Band::Low;
  Sweep cutoff;
  double q = 0;  // higher is narrower, and rings
};

// The pea in a whistle, or the shiver of a net.
struct Flutter {
  double hz = 0;
  double pitch = 0;   // a fraction of the tone, either way
  double volume = 0;  // the fraction that is lost in each trough
};

// Many people making one layer's sound, each in his own way. One clap becomes applause, and one shout a roar.
struct Throng {
  int count = 0;
  double over = 0;     // the time within which they all start
  double spread = 0;   // semitones either way
  bool thins = false;  // most start early, and fewer and fewer after
};

struct Layer {
  std::optional<Sweep> tone;  // white noise without one
  Wave wave = Wave::Sine;
  std::vector<Filter> filters;
  std::optional<Vowel> vowel;
  double mouth = 1;  // multiplies the vowel's frequencies: a child's is more
  Flutter flutter;
  std::optional<Throng> throng;
  double level = 0;  // of its peak
  double delay = 0;
  double attack = 0;
  double decay = 0;  // to silence
};

struct Note {
  double at = 0;
  double hold = 0;  // between attack and decay
  double level = 0;
  double pitch = 1;  // multiplies every tone
};

struct SoundPart {
  std::vector<Layer> layers;
  std::vector<Note> notes{Note{}};
};

struct Reverb {
  double decay = 0;
  double level = 0;  // against the dry sound
};

struct Recipe {
  std::string name;
  std::vector<SoundPart> parts;
  double drive = 0;  // into a soft clipper: more is denser, and carries better on small speakers
  std::optional<Reverb> reverb;
  std::optional<double> loop;  // its length; whatever rings on past the end is heard at the start
  double peak = 0;             // of the finished sound, against full scale
  int rate = full_rate;
  int seed = 0;
};

}  // namespace toepoke::bake
