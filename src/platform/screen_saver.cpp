#include "platform/screen_saver.hpp"

namespace toepoke::platform {

void ScreenSaver::hold_off(bool held, double seconds) {
  constexpr double resets_every = 1;  // s
  if (std::exchange(held_, held) != held) inhibition_ = held ? inhibit() : nullptr;
  until_reset_ -= seconds;
  if (!held || until_reset_ > 0) return;
  until_reset_ = resets_every;
  reset_idle_clock();
}

}  // namespace toepoke::platform
