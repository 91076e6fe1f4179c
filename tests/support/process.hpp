// Real processes for tests: the game itself, and an X server for it to open its window on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "support/scratch.hpp"

namespace toepoke::testing {

// A child process with pipes to its three standard streams. It is ended when this goes out of scope.
class Process {
 public:
  struct Outcome {
    int status = 0;  // 128 + the signal, if one ended it
    std::string out;
    std::string err;
  };

  explicit Process(const std::vector<std::string>& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  void write(const std::string& text) const;

  void signal(int number) const;

  // Nothing at the end of its output. Throws if it stays silent for a minute.
  std::optional<std::string> read_line();

  // Closes its input and waits for it.
  Outcome finish();

 private:
  bool read_more();

  pid_t id_ = -1;
  int in_ = -1;
  int out_ = -1;
  int err_ = -1;
  Outcome unread_;
};

// Starts an Xvfb on first use, which lasts as long as the test program, and points DISPLAY at it.
void use_virtual_display();

// A program that was built beside the tests.
std::string built(const std::string& program);

}  // namespace toepoke::testing
