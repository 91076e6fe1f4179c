#include "bake/sounds/signal.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke::bake {
namespace {

constexpr double last_fade = 0.004;      // s
constexpr double highest_cutoff = 0.48;  // of the rate; at a half the filter blows up

// The three resonances of a raised voice, in Hz.
std::array<double, 3> formants_of(Vowel vowel) {
  switch (vowel) {
    case Vowel::Ah: return {800, 1250, 2700};
    case Vowel::Eh: return {620, 1800, 2600};
    case Vowel::Ee: return {340, 2250, 3000};
    case Vowel::Oh: return {520, 880, 2500};
    case Vowel::Oo: break;
  }
  return {360, 760, 2400};
}

// One path by which sound comes back from the stands.
class Echo {
 public:
  Echo(std::size_t length, double kept) : line_(length), kept_{kept} {}

  // Air and people soak up the treble first.
  double returning() { return dulled_ = mix(dulled_, line_[next_] * kept_, brightness); }

  void send(double sample) {
    line_[next_] = sample;
    next_ = (next_ + 1) % line_.size();
  }

 private:
  static constexpr double brightness = 0.7;

  std::vector<double> line_;
  double kept_;
  std::size_t next_ = 0;
  double dulled_ = 0;
};

}  // namespace

double hz_at(const Sweep& sweep, double time) {
  return sweep.from == sweep.hz ? sweep.hz : mix(sweep.hz, sweep.from, std::exp2(-time / sweep.glide));
}

void Signal::add(const Signal& other, double at, double gain) {
  const std::size_t start = samples_in(at);
  samples.resize(std::max(samples.size(), start + other.samples.size()));
  for (std::size_t i = 0; i < other.samples.size(); ++i) samples[start + i] += gain * other.samples[i];
}

void Signal::scale_to_peak(double peak) {
  double highest = 0;
  for (const double sample : samples) highest = std::max(highest, std::abs(sample));
  if (highest == 0) return;
  for (double& sample : samples) sample *= peak / highest;
}

// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
void Signal::filter(const Filter& filter) {
  double middle_state = 0;
  double low_state = 0;
  double step = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (i == 0 || filter.cutoff.from != filter.cutoff.hz) {
      step = std::tan(pi * at_most(hz_at(filter.cutoff, time_of(i)) / rate, highest_cutoff));
    }
    const double feedback = 1 / filter.q + step;
    const double high = (samples[i] - feedback * middle_state - low_state) * (1 / (1 + step * feedback));
    const double middle = middle_state + step * high;
    const double low = low_state + step * middle;
    middle_state = middle + step * high;
    low_state = low + step * middle;
    switch (filter.keeps) {
      case Band::Low: samples[i] = low; break;
      case Band::Middle: samples[i] = middle; break;
      case Band::High: samples[i] = high; break;
    }
  }
}

void Signal::speak(Vowel vowel, double mouth) {
  constexpr double sharpness = 6;
  // They alternate in sign, or they would cancel where they overlap.
  constexpr std::array strengths{1.0, -0.9, 0.5};
  Signal spoken{rate};
  for (std::size_t formant = 0; formant < strengths.size(); ++formant) {
    const double hz = formants_of(vowel).at(formant) * mouth;
    Signal resonance = *this;
    resonance.filter({.keeps = Band::Middle, .cutoff = {.hz = hz, .from = hz}, .q = sharpness});
    spoken.add(resonance, 0, strengths.at(formant));
  }
  *this = std::move(spoken);
}

void Signal::saturate(double drive) {
  scale_to_peak(drive);
  for (double& sample : samples) sample = std::tanh(sample);
}

// A feedback delay network: each echo is fed into all the others, so that they thicken as they die.
void Signal::reverberate(const Reverb& reverb) {
  constexpr std::array delays{0.0297, 0.0371, 0.0437, 0.0533, 0.0619, 0.0731, 0.0893, 0.1013};  // no common beat
  constexpr double depth = -60;                                                                 // dB after `decay`
  constexpr double count = delays.size();
  std::vector<Echo> echoes;
  echoes.reserve(delays.size());
  for (const double delay : delays) echoes.emplace_back(samples_in(delay), gain_of(depth * delay / reverb.decay));

  const double wet = gain_of(reverb.level) / std::sqrt(count);
  samples.resize(samples.size() + samples_in(reverb.decay / 2));
  for (double& sample : samples) {
    std::array<double, delays.size()> back{};
    std::ranges::transform(echoes, back.begin(), &Echo::returning);
    const double all = std::accumulate(back.begin(), back.end(), 0.0);
    for (std::size_t i = 0; i < echoes.size(); ++i) echoes[i].send(sample + back.at(i) - 2 * all / count);
    sample += wet * all;
  }
}

void Signal::fade_out() {
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] *= ramp(time_of(samples.size() - 1 - i), 0, last_fade);
}

void Signal::wrap_round(double seconds) {
  const std::size_t length = samples_in(seconds);
  for (std::size_t i = length; i < samples.size(); ++i) samples[i % length] += samples[i];
  samples.resize(length);
}

}  // namespace toepoke::bake
