// One sound that is playing, from memory or from its file.
#pragma once

#include <filesystem>
#include <future>
#include <memory>

#include <SFML/Audio/Music.hpp>
#include <SFML/Audio/Sound.hpp>

#include "audio/cue.hpp"

namespace toepoke::audio {

class Voice {
 public:
  // Either takes the place of what it had, and is silent until `play`. The buffer must outlive the voice.
  void load(const sf::SoundBuffer& buffer, bool goes_round);
  void stream(const std::filesystem::path& file, bool goes_round);

  void tune(const Cue& cue, double gain);
  void play() { source().play(); }
  void skip_to_the_middle();
  void stop();

  [[nodiscard]] const Cue& cue() const { return cue_; }
  [[nodiscard]] bool has_ended() const;

  // What would be lost by cutting it off: its volume times the seconds that it has left.
  [[nodiscard]] double still_to_say() const;

 private:
  sf::SoundSource& source();

  Cue cue_;
  sf::Sound sound_;
  std::unique_ptr<sf::Music> stream_;  // only while it streams, since each has a decoder and a thread
  std::future<void> closing_;          // of the last stream
};

}  // namespace toepoke::audio
