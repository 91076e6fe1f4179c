#include "bake/sounds/synthesiser.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "bake/sounds/signal.hpp"
#include "core/random.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke::bake {
namespace {

constexpr double decay_depth = -50;  // dB: how far a layer has fallen when its decay ends

// Short, low tones are lopsided, and what lies below hearing only uses up headroom.
constexpr Filter rumble_filter{.keeps = Band::High, .cutoff = {.hz = 35, .from = 35}, .q = 0.7};

// How the members of a throng differ, besides in pitch.
constexpr double mouth_spread = 3;       // semitones either way
constexpr double intonation_spread = 2;  // semitones either way, at the start of a sweep
constexpr double pace_spread = 0.4;      // a fraction, either way
constexpr double furthest_member = -12;  // dB

// From -1 to 1. The second, slower wave keeps it from sounding like a machine.
double flutter_at(const Flutter& flutter, double time) {
  const double angle = 2 * pi * flutter.hz * time;
  return std::sin(angle + std::sin(angle * 0.173));
}

// A straight rise, a hold, and the exponential fall of anything that is struck.
double envelope_at(const Layer& layer, const Note& note, double time) {
  const double fallen = ramp(time - layer.attack - note.hold, 0, layer.decay);
  if (fallen == 0) return ramp(time, 0, layer.attack);
  return ramp(time, 0, layer.attack) * ramp(gain_of(decay_depth * fallen), gain_of(decay_depth), 1);
}

// `phase` and `step` are in cycles. The drop is rounded over two samples, or its overtones would fold back out of tune.
double saw_at(double phase, double step) {
  phase -= std::floor(phase);
  if (phase < step) return 2 * phase - 1 + squared(1 - phase / step);
  if (phase > 1 - step) return 2 * phase - 1 - squared(1 - (1 - phase) / step);
  return 2 * phase - 1;
}

double wave_at(Wave wave, double phase, double step) {
  switch (wave) {
    case Wave::Sine: return std::sin(2 * pi * phase);
    case Wave::Triangle: return 4 * std::abs(phase - 0.25 - std::floor(phase - 0.25) - 0.5) - 1;
    case Wave::Square: return saw_at(phase, step) - saw_at(phase + 0.5, step);
    case Wave::Pulse: return saw_at(phase, step) - saw_at(phase + 0.25, step);
    case Wave::Saw: break;
  }
  return saw_at(phase, step);
}

void fill_with_tone(Signal& signal, const Layer& layer, double pitch) {
  double phase = 0;
  for (std::size_t i = 0; i < signal.samples.size(); ++i) {
    const double time = signal.time_of(i);
    const double wobble = layer.flutter.pitch > 0 ? layer.flutter.pitch * flutter_at(layer.flutter, time) : 0;
    const double step = hz_at(*layer.tone, time) * pitch * (1 + wobble) / signal.rate;
    signal.samples[i] = wave_at(layer.wave, phase, step);
    phase += step;
  }
}

Signal play_alone(const Layer& layer, const Note& note, int rate, Random& random) {
  Signal signal{rate};
  signal.samples.resize(signal.samples_in(layer.attack + note.hold + layer.decay));
  if (layer.tone) {
    fill_with_tone(signal, layer, note.pitch);
  } else {
    std::ranges::generate(signal.samples, [&] { return random.uniform(-1, 1); });
  }
  for (const Filter& filter : layer.filters) signal.filter(filter);
  if (layer.vowel) signal.speak(*layer.vowel, layer.mouth);
  for (std::size_t i = 0; i < signal.samples.size(); ++i) {
    const double time = signal.time_of(i);
    const double trough = layer.flutter.volume > 0 ? ramp(flutter_at(layer.flutter, time), 1, -1) : 0;
    signal.samples[i] *= envelope_at(layer, note, time) * (1 - layer.flutter.volume * trough);
  }
  return signal;
}

Layer one_of_the_throng(Layer layer, Random& random) {
  const auto up_to = [&](double semitones) { return ratio_of(random.uniform(-semitones, semitones)); };
  const auto pace = [&] { return 1 + random.uniform(-pace_spread, pace_spread); };
  const double pitch = up_to(layer.throng->spread);
  const auto transpose = [&](Sweep& sweep) {
    if (sweep.from != sweep.hz) sweep.from *= up_to(intonation_spread);
    sweep = {.hz = sweep.hz * pitch, .from = sweep.from * pitch, .glide = sweep.glide * pace()};
  };
  if (layer.tone) transpose(*layer.tone);
  for (Filter& filter : layer.filters) transpose(filter.cutoff);
  layer.mouth *= up_to(mouth_spread);
  layer.flutter.hz *= pace();
  layer.attack *= pace();
  layer.decay *= pace();
  return layer;
}

Signal play_in_throng(const Layer& layer, const Note& note, int rate, Random& random) {
  const Throng& throng = *layer.throng;
  Signal all{rate};
  for (int member = 0; member < throng.count; ++member) {
    Signal one = play_alone(one_of_the_throng(layer, random), note, rate, random);
    one.scale_to_peak(gain_of(random.uniform(furthest_member, 0)));
    // Each has a turn of his own, which leaves no holes for the ear to find in a loop.
    const double turn = (member + random.uniform(0, 1)) / throng.count;
    const double lateness = throng.thins ? 1 - std::sqrt(1 - turn) : turn;
    all.add(one, throng.over * lateness, throng.thins ? 1 - lateness : 1);
  }
  return all;
}

Signal mix_parts(const Recipe& recipe) {
  Random random{static_cast<std::uint64_t>(recipe.seed)};
  Signal whole{recipe.rate};
  for (const SoundPart& part : recipe.parts) {
    for (const Note& note : part.notes) {
      for (const Layer& layer : part.layers) {
        Signal played = (layer.throng ? play_in_throng : play_alone)(layer, note, recipe.rate, random);
        played.scale_to_peak(gain_of(layer.level + note.level));
        whole.add(played, note.at + layer.delay);
      }
    }
  }
  return whole;
}

}  // namespace

std::vector<std::int16_t> synthesise(const Recipe& recipe) {
  Signal signal = mix_parts(recipe);
  if (recipe.drive > 0) signal.saturate(recipe.drive);
  if (recipe.reverb) signal.reverberate(*recipe.reverb);
  signal.filter(rumble_filter);
  signal.fade_out();
  if (recipe.loop) signal.wrap_round(*recipe.loop);
  signal.scale_to_peak(gain_of(recipe.peak) * std::numeric_limits<std::int16_t>::max());

  std::vector<std::int16_t> samples(signal.samples.size());
  std::ranges::transform(signal.samples, samples.begin(), [](double exact) { return std::lround(exact); });
  return samples;
}

}  // namespace toepoke::bake
