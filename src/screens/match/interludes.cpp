#include "screens/match/interludes.hpp"

#include "audio/mixer.hpp"

namespace toepoke::screens {

void Interludes::tick() {
  const Interlude& interlude = waiting_.front();
  if (age_ == 0 && interlude.sound) mixer_.play({sounded_.emplace_back(*interlude.sound)});
  if (++age_ < interlude.lasts) return;
  waiting_.pop_front();
  age_ = 0;
  if (waiting_.empty()) sounded_.clear();
}

void Interludes::skip() {
  for (const audio::Sound sound : std::exchange(sounded_, {})) mixer_.stop(sound);
  waiting_.clear();
  age_ = 0;
}

}  // namespace toepoke::screens
