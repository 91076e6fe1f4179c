#pragma once

namespace toepoke::platform {

// While one of these lives, whatever is written to standard error is thrown away. Sound drivers write there directly.
class SilencedStderr {
 public:
  SilencedStderr();
  SilencedStderr(const SilencedStderr&) = delete;
  SilencedStderr& operator=(const SilencedStderr&) = delete;
  ~SilencedStderr();

 private:
  int original_;
};

}  // namespace toepoke::platform
