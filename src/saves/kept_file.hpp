// A file that the game keeps up to date by itself, as it does the settings and the profiles. Nothing that goes wrong
// with one stops the game: it gives a notice to show instead.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "files/yaml.hpp"

namespace toepoke::saves {

struct Trouble {
  std::string notice;  // a line for the screen
  std::string cause;   // for standard error
};

class KeptFile {
 public:
  // It must change nothing if it throws FileError.
  using Reader = std::function<void(const files::Yaml&)>;

  struct Update {
    bool saved = false;
    std::optional<Trouble> trouble;
  };

  // `contents` is a plural, such as "settings".
  KeptFile(std::filesystem::path (*path)(), std::string_view contents, int version)
      : path_{path}, contents_{contents}, version_{version} {}

  // A damaged file is set aside. One from a later release is left as it is, and never saved over.
  std::optional<Trouble> load(const Reader& read);

  // Reads it again and saves `text()`, with no other copy of the game in between. It complains only of the first
  // failure.
  Update update(const Reader& read, const std::function<std::string()>& text);

 private:
  Trouble deal_with_damage(const std::string& cause);

  std::filesystem::path (*path_)();
  std::string_view contents_;
  int version_;
  bool may_save_ = true;
  bool complained_ = false;
};

}  // namespace toepoke::saves
