#include "audio/mixer.hpp"

#include <cstdio>

#include "audio/device.hpp"
#include "core/scalar.hpp"
#include "files/locations.hpp"

namespace toepoke::audio {

Mixer::Mixer(bool muted) {
  if (muted) return;
  device_ = std::make_unique<Device>(load_recordings(files::game_root() / "sounds"));
  if (device_->is_open()) return;
  device_.reset();
  std::fputs("no audio device was found, so the game will be silent\n", stderr);
}

Mixer::~Mixer() = default;

void Mixer::play(const Cue& cue) {
  if (device_) device_->tell_speakers([&](Speakers& speakers) { speakers.play(cue); });
}

void Mixer::stop(Sound sound) {
  if (device_) device_->tell_speakers([&](Speakers& speakers) { speakers.stop(sound); });
}

void Mixer::stop_stingers() {
  if (device_) device_->tell_speakers([](Speakers& speakers) { speakers.stop_stingers(); });
}

void Mixer::set_volume(Channel channel, double volume) {
  if (device_) device_->tell_speakers([&](Speakers& speakers) { speakers.set_gain(channel, squared(volume)); });
}

void Mixer::advance(double seconds) {
  if (device_) device_->tell_speakers([&](Speakers& speakers) { speakers.advance(seconds); });
}

}  // namespace toepoke::audio
