#include "platform/silenced_stderr.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace toepoke::platform {

SilencedStderr::SilencedStderr() : original_{dup(STDERR_FILENO)} {
  if (original_ < 0) return;
  const int nowhere = open("/dev/null", O_WRONLY);
  if (nowhere < 0) return;
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

SilencedStderr::~SilencedStderr() {
  if (original_ < 0) return;
  dup2(original_, STDERR_FILENO);
  close(original_);
}

}  // namespace toepoke::platform
