#include "platform/silenced_stderr.hpp"

#include <cstdio>

#include <fcntl.h>
#include <io.h>

namespace toepoke::platform {

SilencedStderr::SilencedStderr() : original_{_fileno(stderr) < 0 ? -1 : _dup(_fileno(stderr))} {
  if (original_ < 0) return;
  const int nowhere = _open("NUL", _O_WRONLY);
  if (nowhere < 0) return;
  _dup2(nowhere, _fileno(stderr));
  _close(nowhere);
}

SilencedStderr::~SilencedStderr() {
  if (original_ < 0) return;
  _dup2(original_, _fileno(stderr));
  _close(original_);
}

}  // namespace toepoke::platform
