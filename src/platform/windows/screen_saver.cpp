#include "platform/screen_saver.hpp"

#include <windows.h>

namespace toepoke::platform {

std::shared_ptr<void> ScreenSaver::inhibit() {
  SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
  return {nullptr, [](void* /*nothing*/) { SetThreadExecutionState(ES_CONTINUOUS); }};
}

void ScreenSaver::reset_idle_clock() const { SetThreadExecutionState(ES_SYSTEM_REQUIRED); }

}  // namespace toepoke::platform
