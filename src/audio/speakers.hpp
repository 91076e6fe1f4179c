// Plays cues on the audio device, through a small pool of voices.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "audio/cue.hpp"
#include "audio/recording.hpp"

namespace toepoke::audio {

class Speakers {
 public:
  // Null if there is no device. Prints nothing either way.
  static std::unique_ptr<Speakers> open(std::span<const Recording> recordings);

  explicit Speakers(std::span<const Recording> recordings);

  void play(const Cue& cue);
  void set_gain(Channel channel, double gain);
  void advance(double seconds);

 private:
  struct Voice {
    sf::Sound sound;
    Cue cue;
  };

  // A crowd is all round the listener, so it takes a voice on each side. The title tune takes none.
  struct Loop {
    std::array<Voice, 2> voices;
    Cue wanted{.volume = 0};
    double uncued_for = 0;  // s
    double volume = 0;      // which follows what is wanted
  };

  bool work();
  Voice& freest_voice();
  void start(Voice& voice, const Cue& cue);
  void tune(Voice& voice, const Cue& cue) const;
  void follow(Loop& loop, double seconds);
  void play_title_at(double volume);

  std::vector<sf::SoundBuffer> buffers_;  // by Sound; declared first, so that they outlive the voices
  std::array<Voice, 24> voices_;
  std::array<Loop, loops.size()> loops_;
  sf::Music title_;                       // streamed, because it is by far the longest sound
  std::array<double, 3> gains_{1, 1, 1};  // by Channel
};

}  // namespace toepoke::audio
