#pragma once

namespace toepoke {

// While one of these lives, whatever is written to standard error is thrown away. OpenAL and ALSA write there
// directly, so redirecting sf::err() is not enough. POSIX only.
class HushedStandardError {
 public:
  HushedStandardError();
  HushedStandardError(const HushedStandardError&) = delete;
  HushedStandardError& operator=(const HushedStandardError&) = delete;
  ~HushedStandardError();

 private:
  int original_;
};

}  // namespace toepoke
