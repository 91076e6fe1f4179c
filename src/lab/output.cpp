#include "lab/output.hpp"

#include <cerrno>
#include <system_error>

#include "content/file_error.hpp"

namespace toepoke {

Output::Output(const std::string& path)
    : name_{path == "-" ? "stdout" : path},
      file_{path == "-" ? stdout : std::fopen(path.c_str(), "wb"), path == "-" ? std::fflush : std::fclose} {
  if (!file_) fail();
}

void Output::write(const std::string& text) const {
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail();
}

void Output::flush() const {
  if (std::fflush(file_.get()) != 0) fail();
}

void Output::fail() const { throw FileError{name_, 1, "cannot write here: " + std::generic_category().message(errno)}; }

}  // namespace toepoke
