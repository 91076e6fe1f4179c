// Plays cues on the audio device, through a small pool of voices.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>

#include "audio/cue.hpp"
#include "audio/recording.hpp"

namespace toepoke {

class Speakers {
 public:
  // Null if there is no device. Prints nothing either way.
  static std::unique_ptr<Speakers> open(std::span<const Recording> recordings);

  explicit Speakers(std::span<const Recording> recordings);

  void play(const Cue& cue);

 private:
  bool work();

  std::vector<sf::SoundBuffer> buffers_;  // by Sound; declared first, so that they outlive the voices
  std::array<sf::Sound, 12> voices_;
};

}  // namespace toepoke
