// Where a command's text goes. A full disk is an error, not a silently short file.
#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace toepoke {

class Output {
 public:
  // "-" is standard output. These throw FileError.
  explicit Output(const std::string& path);
  void write(const std::string& text) const;
  void flush() const;

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

}  // namespace toepoke
