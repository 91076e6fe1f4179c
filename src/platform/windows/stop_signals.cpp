#include "platform/stop_signals.hpp"

#include <atomic>

#include <windows.h>

namespace toepoke::platform {
namespace {

std::atomic_flag asked;

// It has a thread of its own. When a terminal is closed, the program ends as soon as this returns, or in five seconds.
BOOL WINAPI hear(DWORD signal) {
  asked.test_and_set();
  if (signal != CTRL_C_EVENT && signal != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void catch_stop_signals() { SetConsoleCtrlHandler(hear, TRUE); }

bool asked_to_stop() { return asked.test(); }

}  // namespace toepoke::platform
