// The program's one way to make a sound. Without an audio device it takes the same calls and does nothing.
#pragma once

#include <memory>

#include "audio/cue.hpp"

namespace toepoke::audio {

class Device;

class Mixer {
 public:
  // Unless it is muted: throws FileError for a missing or damaged sound, and says in one line if there is no device.
  explicit Mixer(bool muted = false);
  ~Mixer();

  void play(const Cue& cue);

  // Fades it out quickly, if it is playing. It is for a sound that has been cut short, and not for a loop.
  void stop(Sound sound);

  // The same for any long stinger, which a tune would otherwise wait for.
  void stop_stingers();

  // From 0 to 1, in steps that sound even.
  void set_volume(Channel channel, double volume);

  // Call it once a frame. It moves every fade along.
  void advance(double seconds);

 private:
  std::unique_ptr<Device> device_;  // null when silent
};

}  // namespace toepoke::audio
