// Where a command's text goes. A full disk is an error, not a silently short file.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace toepoke::lab {

class Output {
 public:
  // "-" is standard output. These throw FileError.
  explicit Output(const std::string& path);
  void write(std::string_view text) const;
  void flush() const;

  // A file with no name, which goes when this does, however the program ends. Only such a one can be copied.
  static Output temporary();
  void copy_to(const Output& other) const;

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Output(std::string name, File file);
  [[noreturn]] void fail() const;

  std::string name_;
  File file_;
};

}  // namespace toepoke::lab
