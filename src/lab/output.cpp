#include "lab/output.hpp"

#include <cerrno>
#include <system_error>

#include "core/file_error.hpp"
#include "platform/user_files.hpp"

namespace toepoke::lab {

Output::Output(std::string name, File file) : name_{std::move(name)}, file_{std::move(file)} {
  if (!file_) fail();
}

Output::Output(const std::string& path)
    : Output{path == "-" ? "stdout" : path,
             path == "-" ? File{stdout, std::fflush} : File{std::fopen(path.c_str(), "wb"), std::fclose}} {}

Output Output::temporary() { return {"the folder for temporary files", {platform::temporary_file(), std::fclose}}; }

void Output::copy_to(const Output& other) const {
  if (std::fseek(file_.get(), 0, SEEK_SET) != 0) fail();
  std::string piece(1 << 16, '\0');
  while (std::feof(file_.get()) == 0) {
    other.write({piece.data(), std::fread(piece.data(), 1, piece.size(), file_.get())});
    if (std::ferror(file_.get()) != 0) fail();
  }
}

void Output::write(std::string_view text) const {
  if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) fail();
}

void Output::flush() const {
  if (std::fflush(file_.get()) != 0) fail();
}

void Output::fail() const { throw FileError{name_, 1, "cannot write here: " + std::generic_category().message(errno)}; }

}  // namespace toepoke::lab
