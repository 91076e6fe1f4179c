#include "audio/speakers.hpp"

#include <algorithm>
#include <cmath>

#include "core/fixed_vector.hpp"
#include "core/scalar.hpp"

namespace toepoke::audio {
namespace {

constexpr double loop_patience = 0.2;  // s without a cue before a loop fades; longer than any frame
constexpr double loop_fade = 0.5;      // s from full volume to none
constexpr double stop_fade = 0.15;     // s for a sound that is stopped

// One recording becomes a wide one when each side plays it at a slightly different speed.
FixedVector<Cue, 2> spread_out(const Cue& cue) {
  FixedVector<Cue, 2> sides;
  // Drums and songs have to keep time, and so come from one end.
  if (channel_of(cue.sound) != Channel::Crowd || cue.sound >= Sound::Drums) {
    sides.push_back(cue);
  } else {
    for (const double side : {-1, 1}) {
      sides.push_back({cue.sound, cue.volume * std::sqrt(0.5), cue.pitch * (1 + 0.02 * side), 0.7 * side});
    }
  }
  return sides;
}

}  // namespace

void Speakers::play(const Cue& cue) {
  if (const auto* const found = std::ranges::find(loops, cue.sound); found != loops.end()) {
    Loop& loop = loops_.at(found - loops.begin());
    loop.wanted = cue;
    loop.uncued_for = 0;
    return;
  }
  if (is_long_stinger(cue.sound)) stop_stingers();
  for (const Cue& side : spread_out(cue)) {
    Single& freest = *std::ranges::min_element(singles_, {}, [](const Single& it) { return it.voice.still_to_say(); });
    start(freest.voice, side, false);
    freest.in_use = true;
    freest.fade_rate = 0;
  }
}

void Speakers::stop(Sound sound) {
  for (Single& single : singles_) {
    const Cue& cue = single.voice.cue();
    if (cue.sound == sound) single.fade_rate = at_least(single.fade_rate, cue.volume / stop_fade);
  }
}

void Speakers::stop_stingers() {
  for (const Single& single : singles_) {
    if (const Sound sound = single.voice.cue().sound; is_long_stinger(sound)) stop(sound);
  }
}

void Speakers::set_gain(Channel channel, double gain) {
  gains_.at(static_cast<std::size_t>(channel)) = gain;
  for (Single& single : singles_) tune(single.voice, single.voice.cue());
}

void Speakers::advance(double seconds) {
  for (Single& single : singles_) follow(single, seconds);
  for (Loop& loop : loops_) follow(loop, seconds);
}

void Speakers::mix_into(std::span<Frame> frames) {
  for (Single& single : singles_) single.voice.mix_into(frames);
  for (Loop& loop : loops_) {
    for (Voice& voice : loop.voices) voice.mix_into(frames);
  }
}

void Speakers::start(Voice& voice, const Cue& cue, bool goes_round) {
  voice.start(recordings_.at(static_cast<std::size_t>(cue.sound)), goes_round);
  tune(voice, cue);
}

void Speakers::tune(Voice& voice, const Cue& cue) const {
  voice.tune(cue, gains_.at(static_cast<std::size_t>(channel_of(cue.sound))));
}

bool Speakers::must_wait(const Loop& loop) const {
  const auto stings = [](const Single& it) { return it.in_use && is_long_stinger(it.voice.cue().sound); };
  const auto has_the_stage = [](const Loop& it) { return it.volume > 0 && is_tune(it.wanted.sound); };
  return is_tune(loop.wanted.sound) &&
         (std::ranges::any_of(singles_, stings) || (loop.volume == 0 && std::ranges::any_of(loops_, has_the_stage)));
}

void Speakers::follow(Single& single, double seconds) {
  if (!single.in_use) return;
  Cue cue = single.voice.cue();
  cue.volume = at_least(cue.volume - single.fade_rate * seconds, 0);
  if (single.fade_rate > 0) tune(single.voice, cue);
  single.in_use = cue.volume > 0 && !single.voice.has_ended();
  if (!single.in_use) single.voice.stop();
}

void Speakers::follow(Loop& loop, double seconds) {
  const bool was_silent = loop.volume == 0;
  // A tune starts on its first note, which a fade would swallow.
  const double step = was_silent && is_tune(loop.wanted.sound) ? 1 : seconds / loop_fade;
  const double wanted = loop.uncued_for > loop_patience || must_wait(loop) ? 0 : loop.wanted.volume;
  loop.volume += between(wanted - loop.volume, -step, step);
  loop.uncued_for += seconds;
  if (was_silent && loop.volume == 0) return;

  const auto sides = spread_out({loop.wanted.sound, loop.volume, loop.wanted.pitch, loop.wanted.pan});
  for (int side = 0; side < sides.size(); ++side) {
    Voice& voice = loop.voices.at(side);
    if (was_silent) {
      start(voice, sides[side], true);
      if (side > 0) voice.skip_to_the_middle();
    } else {
      tune(voice, sides[side]);
    }
    if (loop.volume == 0) voice.stop();
  }
}

}  // namespace toepoke::audio
