// What a sound is made from: layers of tone and noise, played together as one or more notes. Times are in seconds,
// and levels in decibels.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace toepoke::bake {

// A frequency that starts at `from` and settles on `hz`. A drum is a tone that falls fast.
struct Sweep {
  double hz = 0;
  double from = 0;
  double glide = 0;  // the time it takes to get half of the remaining way
};

enum class Band : std::uint8_t { Low, Middle, High };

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

struct Layer {
  std::optional<Sweep> tone;  // white noise without one
  std::vector<Filter> filters;
  Flutter flutter;
  double level = 0;  // of its peak
  double delay = 0;
  double attack = 0;
  double decay = 0;  // to silence
};

struct Note {
  double at = 0;
  double hold = 0;  // between attack and decay
  double level = 0;
};

struct Recipe {
  std::string name;
  std::vector<Layer> layers;
  std::vector<Note> notes{Note{}};
  double drive = 0;  // into a soft clipper: more is denser, and carries better on small speakers
  double peak = 0;   // of the finished sound, against full scale
  int seed = 0;
};

}  // namespace toepoke::bake
