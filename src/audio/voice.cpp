#include "audio/voice.hpp"

#include <SFML/Audio/SoundBuffer.hpp>

#include "core/trig.hpp"

namespace toepoke::audio {
namespace {

// OpenAL has no pan, only places. This far round from straight ahead, a sound is all in one speaker.
constexpr double speaker_angle = radians(60);

}  // namespace

void Voice::load(const sf::SoundBuffer& buffer, bool goes_round) {
  stop();
  sound_.setBuffer(buffer);
  sound_.setLoop(goes_round);
}

void Voice::stream(const std::filesystem::path& file, bool goes_round) {
  stop();
  stream_ = std::make_unique<sf::Music>();
  stream_->openFromFile(file.string());
  stream_->setLoop(goes_round);
}

void Voice::tune(const Cue& cue, double gain) {
  const Vec2 ahead_and_right = direction_at(cue.pan * speaker_angle);
  cue_ = cue;
  source().setVolume(static_cast<float>(100 * gain * cue.volume));
  source().setPitch(static_cast<float>(cue.pitch));
  source().setPosition(static_cast<float>(ahead_and_right.y), 0, static_cast<float>(-ahead_and_right.x));
}

void Voice::skip_to_the_middle() { sound_.setPlayingOffset(sound_.getBuffer()->getDuration() / 2.0F); }

void Voice::stop() {
  sound_.stop();
  if (!stream_) return;
  // To close a stream is to wait for its thread, which sleeps for most of a frame at a time.
  closing_ = std::async(std::launch::async, [stream = std::move(stream_)]() mutable { stream.reset(); });
}

bool Voice::has_ended() const {
  return (stream_ ? stream_->getStatus() : sound_.getStatus()) == sf::SoundSource::Stopped;
}

double Voice::still_to_say() const {
  if (has_ended()) return 0;
  if (stream_) return stream_->getVolume() * (stream_->getDuration() - stream_->getPlayingOffset()).asSeconds();
  return sound_.getVolume() * (sound_.getBuffer()->getDuration() - sound_.getPlayingOffset()).asSeconds();
}

sf::SoundSource& Voice::source() {
  if (stream_) return *stream_;
  return sound_;
}

}  // namespace toepoke::audio
