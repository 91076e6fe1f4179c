#include "files/shared_save.hpp"

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/text_file.hpp"
#include "platform/user_files.hpp"

namespace toepoke::files {

Yaml SharedSave::read() {
  std::string text = read_text_file(path_);
  Yaml file = Yaml::parse(text, path_.string());
  last_seen_ = std::move(text);
  return file;
}

bool SharedSave::write(const std::string& text) {
  if (text.size() > max_file_bytes) {
    throw FileError{path_.string(), 1, fmt::format("cannot be saved: it would be over {} KB", max_file_bytes / 1024)};
  }
  bool taken = false;
  platform::update_file(path_, [&] {
    taken = changed_elsewhere();
    return taken ? std::nullopt : std::optional{text};
  });
  if (taken) path_ = platform::save_new_file(path_, text);
  const bool parted = taken && last_seen_;
  last_seen_ = decoded_text(text, path_.string());
  return parted;
}

bool SharedSave::changed_elsewhere() const {
  if (std::error_code unreachable; !std::filesystem::exists(path_, unreachable)) return false;
  try {
    return read_text_file(path_) != last_seen_;
  } catch (const FileError&) {
    return true;
  }
}

}  // namespace toepoke::files
