#include "bake/sounds/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/random.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke::bake {
namespace {

using Signal = std::vector<double>;

constexpr double decay_depth = -50;  // dB: how far a layer has fallen when its decay ends
constexpr double last_fade = 0.004;  // s

// Short, low tones are lopsided, and what lies below hearing only uses up headroom.
constexpr Filter rumble_filter{.keeps = Band::High, .cutoff = {.hz = 35, .from = 35, .glide = 1}, .q = 0.7};

double gain_of(double decibels) { return std::pow(10, decibels / 20); }
double time_of(std::size_t sample) { return static_cast<double>(sample) / sample_rate; }
std::size_t samples_in(double seconds) { return static_cast<std::size_t>(std::lround(seconds * sample_rate)); }

double hz_at(const Sweep& sweep, double time) { return mix(sweep.hz, sweep.from, std::exp2(-time / sweep.glide)); }

// From -1 to 1. The second, slower wave keeps it from sounding like a machine.
double flutter_at(const Flutter& flutter, double time) {
  const double angle = 2 * pi * flutter.hz * time;
  return std::sin(angle + std::sin(angle * 0.173));
}

// A straight rise, a hold, and the exponential fall of anything that is struck.
double envelope_at(const Layer& layer, const Note& note, double time) {
  const double fallen = ramp(time - layer.attack - note.hold, 0, layer.decay);
  return ramp(time, 0, layer.attack) * ramp(gain_of(decay_depth * fallen), gain_of(decay_depth), 1);
}

void fill_with_tone(Signal& signal, const Sweep& tone, const Flutter& flutter) {
  double phase = 0;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    signal[i] = std::sin(phase);
    phase += 2 * pi * hz_at(tone, time_of(i)) * (1 + flutter.pitch * flutter_at(flutter, time_of(i))) / sample_rate;
  }
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
void apply(const Filter& filter, Signal& signal) {
  double middle_state = 0;
  double low_state = 0;
  for (std::size_t i = 0; i < signal.size(); ++i) {
    const double step = std::tan(pi * hz_at(filter.cutoff, time_of(i)) / sample_rate);
    const double feedback = 1 / filter.q + step;
    const double high = (signal[i] - feedback * middle_state - low_state) / (1 + step * feedback);
    const double middle = middle_state + step * high;
    const double low = low_state + step * middle;
    middle_state = middle + step * high;
    low_state = low + step * middle;
    switch (filter.keeps) {
      case Band::Low: signal[i] = low; break;
      case Band::Middle: signal[i] = middle; break;
      case Band::High: signal[i] = high; break;
    }
  }
}

void scale_to_peak(Signal& signal, double peak) {
  double highest = 0;
  for (const double sample : signal) highest = std::max(highest, std::abs(sample));
  if (highest == 0) return;
  for (double& sample : signal) sample *= peak / highest;
}

Signal play(const Layer& layer, const Note& note, Random& random) {
  Signal signal(samples_in(layer.attack + note.hold + layer.decay));
  if (layer.tone) {
    fill_with_tone(signal, *layer.tone, layer.flutter);
  } else {
    std::ranges::generate(signal, [&] { return random.uniform(-1, 1); });
  }
  for (const Filter& filter : layer.filters) apply(filter, signal);
  for (std::size_t i = 0; i < signal.size(); ++i) {
    const double trough = ramp(flutter_at(layer.flutter, time_of(i)), 1, -1);
    signal[i] *= envelope_at(layer, note, time_of(i)) * (1 - layer.flutter.volume * trough);
  }
  scale_to_peak(signal, gain_of(layer.level + note.level));
  return signal;
}

Signal mix_layers(const Recipe& recipe) {
  Random random{static_cast<std::uint64_t>(recipe.seed)};
  Signal whole;
  for (const Note& note : recipe.notes) {
    for (const Layer& layer : recipe.layers) {
      const Signal part = play(layer, note, random);
      const std::size_t start = samples_in(note.at + layer.delay);
      whole.resize(std::max(whole.size(), start + part.size()));
      for (std::size_t i = 0; i < part.size(); ++i) whole[start + i] += part[i];
    }
  }
  return whole;
}

void saturate(Signal& signal, double drive) {
  scale_to_peak(signal, drive);
  for (double& sample : signal) sample = std::tanh(sample);
}

void fade_out(Signal& signal) {
  for (std::size_t i = 0; i < signal.size(); ++i) signal[i] *= ramp(time_of(signal.size() - 1 - i), 0, last_fade);
}

}  // namespace

std::vector<std::int16_t> synthesise(const Recipe& recipe) {
  Signal signal = mix_layers(recipe);
  if (recipe.drive > 0) saturate(signal, recipe.drive);
  apply(rumble_filter, signal);
  fade_out(signal);
  scale_to_peak(signal, gain_of(recipe.peak) * std::numeric_limits<std::int16_t>::max());

  std::vector<std::int16_t> samples(signal.size());
  std::ranges::transform(signal, samples.begin(), [](double exact) { return std::lround(exact); });
  return samples;
}

}  // namespace toepoke::bake
