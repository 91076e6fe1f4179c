#include "audio/voice.hpp"

#include <cmath>
#include <utility>

#include "core/trig.hpp"

namespace toepoke::audio {
namespace {

constexpr double full_scale = 32'768;
constexpr double headroom = 0.84;  // leaves room for a roar, a whistle and a stinger at once

}  // namespace

void Voice::start(const Recording& recording, bool goes_round) {
  *this = {};
  recording_ = &recording;
  goes_round_ = goes_round;
  if (!recording.ogg.empty()) stream_.emplace(recording.ogg);
}

void Voice::tune(const Cue& cue, double gain) {
  cue_ = cue;
  // A quarter of a circle, on which the two speakers' power adds up to the same in every place.
  const Vec2 shares = direction_at((cue.pan + 1) * pi / 4) * (headroom * gain * cue.volume);
  gains_ = {shares.x, shares.y};
}

void Voice::skip_to_the_middle() { played_ = recording_->length / 2; }

void Voice::stop() {
  recording_ = nullptr;
  stream_.reset();
}

std::optional<double> Voice::next_sample() {
  if (played_ == recording_->length) {
    if (!goes_round_) return std::nullopt;
    played_ = 0;
    if (stream_) stream_->rewind();
  }
  const std::size_t at = played_++;
  if (!stream_) return recording_->samples[at] / full_scale;
  if (at % unpacked_.size() == 0) {
    unpacked_.fill(0);
    stream_->read(unpacked_);
  }
  return unpacked_.at(at % unpacked_.size()) / full_scale;
}

void Voice::mix_into(std::span<Frame> frames) {
  if (has_ended()) return;
  const double stride = cue_.pitch * recording_->rate / output_rate;
  // A step in volume would click, so it slides from what was last heard.
  const Frame from = last_gains_.value_or(gains_);
  last_gains_ = gains_;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    for (share_of_the_way_ += stride; share_of_the_way_ >= 1; share_of_the_way_ -= 1) {
      const std::optional<double> next = next_sample();
      if (!next) {
        stop();
        return;
      }
      before_ = std::exchange(after_, *next);
    }
    const double sample = before_ + (after_ - before_) * share_of_the_way_;
    const double slid = static_cast<double>(frame) / static_cast<double>(frames.size());
    for (const int side : {0, 1}) frames[frame][side] += sample * (from[side] + (gains_[side] - from[side]) * slid);
  }
}

double Voice::still_to_say() const {
  if (has_ended()) return 0;
  return std::hypot(gains_[0], gains_[1]) * static_cast<double>(recording_->length - played_) / recording_->rate;
}

}  // namespace toepoke::audio
