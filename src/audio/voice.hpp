// One sound that is playing, at a pitch and in a place.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "audio/cue.hpp"
#include "audio/ogg_reader.hpp"
#include "audio/recording.hpp"

namespace toepoke::audio {

inline constexpr int output_rate = 44'100;  // frames a second

// What the left and right speakers do at one instant, from -1 to 1.
using Frame = std::array<double, 2>;

class Voice {
 public:
  // Takes the place of what it had. The recording must outlive the voice.
  void start(const Recording& recording, bool goes_round);
  void tune(const Cue& cue, double gain);
  void skip_to_the_middle();  // of a recording that has its samples
  void stop();

  // Adds its next frames to these.
  void mix_into(std::span<Frame> frames);

  [[nodiscard]] const Cue& cue() const { return cue_; }
  [[nodiscard]] bool has_ended() const { return recording_ == nullptr; }

  // What would be lost by cutting it off: its volume times the seconds that it has left.
  [[nodiscard]] double still_to_say() const;

 private:
  std::optional<double> next_sample();

  Cue cue_;
  const Recording* recording_ = nullptr;
  bool goes_round_ = false;
  std::size_t played_ = 0;  // samples

  std::optional<OggReader> stream_;
  std::array<std::int16_t, 512> unpacked_{};

  // An output frame falls between two of the recording's samples.
  double before_ = 0;
  double after_ = 0;
  double share_of_the_way_ = 0;

  Frame gains_{};
  std::optional<Frame> last_gains_;
};

}  // namespace toepoke::audio
