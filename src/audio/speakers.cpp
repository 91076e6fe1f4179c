#include "audio/speakers.hpp"

#include <algorithm>

#include "audio/hush.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

// OpenAL has no pan, only places. This far round from straight ahead, a sound is all in one speaker.
constexpr double speaker_angle = radians(60);

// What would be lost by cutting a voice off.
float still_to_say(const sf::Sound& voice) {
  if (voice.getStatus() != sf::Sound::Playing) return 0;
  return voice.getVolume() * (voice.getBuffer()->getDuration() - voice.getPlayingOffset()).asSeconds();
}

}  // namespace

std::unique_ptr<Speakers> Speakers::open(std::span<const Recording> recordings) {
  // Without a device every call complains, the destructors too.
  const HushedStandardError hush;
  auto speakers = std::make_unique<Speakers>(recordings);
  if (!speakers->work()) speakers.reset();
  return speakers;
}

Speakers::Speakers(std::span<const Recording> recordings) : buffers_(recordings.size()) {
  for (std::size_t sound = 0; sound < recordings.size(); ++sound) {
    const auto& [samples, rate] = recordings[sound];
    buffers_[sound].loadFromSamples(samples.data(), samples.size(), 1, rate);
  }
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
  sf::Sound& voice = *std::ranges::min_element(voices_, {}, still_to_say);
  const Vec2 ahead_and_right = direction_at(cue.pan * speaker_angle);
  voice.setBuffer(buffers_.at(static_cast<std::size_t>(cue.sound)));
  voice.setVolume(static_cast<float>(100 * cue.volume));
  voice.setPitch(static_cast<float>(cue.pitch));
  voice.setPosition(static_cast<float>(ahead_and_right.y), 0, static_cast<float>(-ahead_and_right.x));
  voice.play();
}

}  // namespace toepoke
