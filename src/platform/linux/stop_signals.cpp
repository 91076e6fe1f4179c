#include "platform/stop_signals.hpp"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace toepoke::platform {
namespace {

std::atomic_flag asked;

}  // namespace

void catch_stop_signals() {
  struct sigaction action{};  // with no SA_RESTART, so that a write to a pipe that nobody reads gives up
  action.sa_handler = [](int /*signal*/) { asked.test_and_set(); };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(signal, &action, &before);
    if (signal == SIGHUP && before.sa_handler == SIG_IGN) sigaction(signal, &before, nullptr);  // under nohup
  }
}

bool asked_to_stop() { return asked.test(); }

}  // namespace toepoke::platform
