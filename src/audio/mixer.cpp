#include "audio/mixer.hpp"

#include <cstdio>

#include "audio/speakers.hpp"
#include "core/scalar.hpp"
#include "files/locations.hpp"

namespace toepoke::audio {

Mixer::Mixer(bool muted) {
  if (muted) return;
  speakers_ = Speakers::open(load_recordings(files::game_root() / "sounds"));
  if (!speakers_) std::fputs("no audio device was found, so the game will be silent\n", stderr);
}

Mixer::~Mixer() = default;

void Mixer::play(const Cue& cue) {
  if (speakers_) speakers_->play(cue);
}

void Mixer::stop(Sound sound) {
  if (speakers_) speakers_->stop(sound);
}

void Mixer::stop_stingers() {
  if (speakers_) speakers_->stop_stingers();
}

void Mixer::set_volume(Channel channel, double volume) {
  if (speakers_) speakers_->set_gain(channel, squared(volume));
}

void Mixer::advance(double seconds) {
  if (speakers_) speakers_->advance(seconds);
}

}  // namespace toepoke::audio
