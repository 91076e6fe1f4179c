// A sound while it is being made, and what can be done to one.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "bake/sounds/recipe.hpp"

namespace toepoke::bake {

inline double gain_of(double decibels) { return std::exp(decibels * std::numbers::ln10 / 20); }
inline double ratio_of(double semitones) { return std::exp2(semitones / 12); }

double hz_at(const Sweep& sweep, double time);

struct Signal {
  int rate = full_rate;
  std::vector<double> samples;

  [[nodiscard]] double time_of(std::size_t sample) const { return static_cast<double>(sample) / rate; }
  [[nodiscard]] std::size_t samples_in(double seconds) const { return std::lround(seconds * rate); }

  // Grows to take all of it.
  void add(const Signal& other, double at, double gain = 1);

  void scale_to_peak(double peak);
  void filter(const Filter& filter);
  void speak(Vowel vowel, double mouth);
  void saturate(double drive);
  void reverberate(const Reverb& reverb);
  void fade_out();
  void wrap_round(double seconds);
};

}  // namespace toepoke::bake
