// What is shown while a match waits: the scenes before the kick-off, the freeze on a great goal, a card. No tick of
// the match is played meanwhile, so watching or skipping them gives the same match.
#pragma once

#include <deque>
#include <functional>

#include "audio/cue.hpp"
#include "story/stagings.hpp"
#include "widgets/pen.hpp"

namespace toepoke::audio {
class Mixer;
}

namespace toepoke::screens {

// Its functions are given its age, in ticks.
struct Interlude {
  Tick lasts = 0;
  std::function<story::Staging(double)> staging;  // with none, the match's own picture stands still
  std::function<void(widgets::Pen&, double)> captions;
  std::optional<audio::Sound> sound;
  bool keeps_the_hud = false;
};

class Interludes {
 public:
  explicit Interludes(audio::Mixer& mixer) : mixer_{mixer} {}

  void add(Interlude interlude) { waiting_.push_back(std::move(interlude)); }
  void tick();
  // All that are left, and their sounds.
  void skip();

  // Null when there is none.
  [[nodiscard]] const Interlude* showing() const { return waiting_.empty() ? nullptr : &waiting_.front(); }
  [[nodiscard]] Tick age() const { return age_; }

 private:
  audio::Mixer& mixer_;
  std::deque<Interlude> waiting_;
  std::vector<audio::Sound> sounded_;
  Tick age_ = 0;
};

}  // namespace toepoke::screens
