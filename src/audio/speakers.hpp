// Turns cues into frames of sound, through a small pool of voices. It needs no device.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "audio/cue.hpp"
#include "audio/recording.hpp"
#include "audio/voice.hpp"

namespace toepoke::audio {

class Speakers {
 public:
  explicit Speakers(std::vector<Recording> recordings) : recordings_{std::move(recordings)} {}

  void play(const Cue& cue);
  void stop(Sound sound);
  void stop_stingers();
  void set_gain(Channel channel, double gain);
  void advance(double seconds);

  // Adds what is heard next to these.
  void mix_into(std::span<Frame> frames);

 private:
  // A sound that plays once.
  struct Single {
    Voice voice;
    bool in_use = false;
    double fade_rate = 0;  // volume a second, once it has been stopped
  };

  // A crowd is all round the listener, so it takes a voice on each side.
  struct Loop {
    std::array<Voice, 2> voices;
    Cue wanted{.volume = 0};
    double uncued_for = 0;  // s
    double volume = 0;      // which follows what is wanted
  };

  void start(Voice& voice, const Cue& cue, bool goes_round);
  void tune(Voice& voice, const Cue& cue) const;
  [[nodiscard]] bool must_wait(const Loop& loop) const;
  void follow(Single& single, double seconds);
  void follow(Loop& loop, double seconds);

  std::vector<Recording> recordings_;  // by Sound
  std::array<Single, 24> singles_;
  std::array<Loop, loops.size()> loops_;
  std::array<double, 3> gains_{1, 1, 1};  // by Channel
};

}  // namespace toepoke::audio
