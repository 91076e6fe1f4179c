#pragma once

#include <stdexcept>
#include <string>

namespace toepoke {

// A bad file or environment. The message is for the user, and the program exits with 1.
class FileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  FileError(const std::string& file, int line, const std::string& problem)
      : std::runtime_error{file + ":" + std::to_string(line) + ": " + problem} {}
};

// A bad command line. The program exits with 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace toepoke
