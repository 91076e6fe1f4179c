#include "audio/speakers.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/fixed_vector.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "files/locations.hpp"
#include "platform/silenced_stderr.hpp"

namespace toepoke::audio {
namespace {

// OpenAL has no pan, only places. This far round from straight ahead, a sound is all in one speaker.
constexpr double speaker_angle = radians(60);

constexpr double loop_patience = 0.2;  // s without a cue before a loop fades; longer than any frame
constexpr double loop_fade = 0.5;      // s from full volume to none

// One recording becomes a wide one when each side plays it at a slightly different speed.
FixedVector<Cue, 2> spread_out(const Cue& cue) {
  FixedVector<Cue, 2> sides;
  if (channel_of(cue.sound) != Channel::Crowd) {
    sides.push_back(cue);
  } else if (cue.sound == Sound::Chant) {  // which has to keep time, and so comes from one end
    sides.push_back({cue.sound, cue.volume, cue.pitch, -0.4});
  } else {
    for (const double side : {-1, 1}) {
      sides.push_back({cue.sound, cue.volume * std::sqrt(0.5), cue.pitch * (1 + 0.02 * side), 0.7 * side});
    }
  }
  return sides;
}

// What would be lost by cutting a voice off.
float still_to_say(const sf::Sound& voice) {
  if (voice.getStatus() != sf::Sound::Playing) return 0;
  return voice.getVolume() * (voice.getBuffer()->getDuration() - voice.getPlayingOffset()).asSeconds();
}

}  // namespace

std::unique_ptr<Speakers> Speakers::open(std::span<const Recording> recordings) {
  // OpenAL takes its settings only from files. It still reads the person's own.
  setenv("ALSOFT_CONF", (files::game_root() / "data" / "openal.conf").c_str(), 0);
  // Without a device every call complains, the destructors too.
  const platform::SilencedStderr silenced;
  auto speakers = std::make_unique<Speakers>(recordings);
  if (!speakers->work()) speakers.reset();
  return speakers;
}

Speakers::Speakers(std::span<const Recording> recordings) : buffers_(recordings.size()) {
  for (std::size_t sound = 0; sound < recordings.size(); ++sound) {
    const auto& [samples, rate, file] = recordings[sound];
    if (static_cast<Sound>(sound) == Sound::Title) {
      title_.openFromFile(file.string());
    } else {
      buffers_[sound].loadFromSamples(samples.data(), samples.size(), 1, rate);
    }
  }
  title_.setLoop(true);
  title_.setPosition(0, 0, -1);
}

// SFML cannot be asked whether it found a device, but without one nothing starts to play.
bool Speakers::work() {
  sf::Sound probe{buffers_.front()};
  probe.setVolume(0);
  probe.setLoop(true);
  probe.play();
  return probe.getStatus() == sf::Sound::Playing;
}

void Speakers::play(const Cue& cue) {
  if (const auto* const found = std::ranges::find(loops, cue.sound); found != loops.end()) {
    Loop& loop = loops_.at(found - loops.begin());
    loop.wanted = cue;
    loop.uncued_for = 0;
    return;
  }
  for (const Cue& side : spread_out(cue)) start(freest_voice(), side);
}

void Speakers::set_gain(Channel channel, double gain) {
  gains_.at(static_cast<std::size_t>(channel)) = gain;
  for (Voice& voice : voices_) tune(voice, voice.cue);
}

void Speakers::advance(double seconds) {
  for (Loop& loop : loops_) follow(loop, seconds);
}

Speakers::Voice& Speakers::freest_voice() {
  return *std::ranges::min_element(voices_, {}, [](const Voice& voice) { return still_to_say(voice.sound); });
}

void Speakers::start(Voice& voice, const Cue& cue) {
  voice.sound.setBuffer(buffers_.at(static_cast<std::size_t>(cue.sound)));
  tune(voice, cue);
  voice.sound.play();
}

void Speakers::tune(Voice& voice, const Cue& cue) const {
  const double gain = gains_.at(static_cast<std::size_t>(channel_of(cue.sound)));
  const Vec2 ahead_and_right = direction_at(cue.pan * speaker_angle);
  voice.cue = cue;
  voice.sound.setVolume(static_cast<float>(100 * gain * cue.volume));
  voice.sound.setPitch(static_cast<float>(cue.pitch));
  voice.sound.setPosition(static_cast<float>(ahead_and_right.y), 0, static_cast<float>(-ahead_and_right.x));
}

void Speakers::follow(Loop& loop, double seconds) {
  const double step = seconds / loop_fade;
  const double wanted = loop.uncued_for > loop_patience ? 0 : loop.wanted.volume;
  loop.volume += between(wanted - loop.volume, -step, step);
  loop.uncued_for += seconds;
  if (loop.wanted.sound == Sound::Title) {
    play_title_at(loop.volume);
    return;
  }

  const auto sides = spread_out({loop.wanted.sound, loop.volume, loop.wanted.pitch});
  for (int side = 0; side < sides.size(); ++side) {
    Voice& voice = loop.voices.at(side);
    if (loop.volume == 0) {
      voice.sound.stop();
    } else if (voice.sound.getStatus() == sf::Sound::Playing) {
      tune(voice, sides[side]);
    } else {
      voice.sound.setLoop(true);
      start(voice, sides[side]);
      if (side > 0) voice.sound.setPlayingOffset(voice.sound.getBuffer()->getDuration() / 2.0F);
    }
  }
}

void Speakers::play_title_at(double volume) {
  const bool playing = title_.getStatus() == sf::Music::Playing;
  if (volume > 0)
    title_.setVolume(static_cast<float>(100 * gains_.at(static_cast<std::size_t>(Channel::Music)) * volume));
  if (volume > 0 && !playing) title_.play();
  if (volume == 0 && playing) title_.stop();
}

}  // namespace toepoke::audio
