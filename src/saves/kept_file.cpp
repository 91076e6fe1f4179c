#include "saves/kept_file.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "files/words.hpp"
#include "platform/user_files.hpp"

namespace toepoke::saves {

std::optional<Trouble> KeptFile::load(const Reader& read) {
  std::filesystem::path file;
  try {
    file = path_();
  } catch (const FileError&) {
    return std::nullopt;  // having no home folder matters only when there is something to save
  }
  if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) return std::nullopt;
  try {
    const files::Yaml yaml = files::Yaml::load(file);
    if (files::parse_number(yaml["version"].text()) > version_) {
      may_save_ = false;
      return Trouble{fmt::format("Your {} are from a newer Toepoke. This one will leave them alone.", contents_),
                     file.string() + ":1: this is from a later release, so it is neither read nor changed"};
    }
    read(yaml);
    return std::nullopt;
  } catch (const FileError& error) {
    return deal_with_damage(error.what());
  }
}

Trouble KeptFile::deal_with_damage(const std::string& cause) {
  try {
    return {fmt::format("Your {} were damaged, and have been reset. The old file is {}", contents_,
                        platform::set_aside(path_()).filename().string()),
            cause};
  } catch (const FileError&) {
    may_save_ = false;
    return {fmt::format("Your {} cannot be read, so the game goes on without them.", contents_), cause};
  }
}

KeptFile::Update KeptFile::update(const Reader& read, const std::function<std::string()>& text) {
  Update update;
  if (!may_save_) return update;
  try {
    platform::update_file(path_(), [&] {
      update.trouble = load(read);
      return may_save_ ? std::optional{text()} : std::nullopt;
    });
    update.saved = may_save_;
  } catch (const FileError& error) {
    if (!std::exchange(complained_, true))
      update.trouble = {fmt::format("Your {} cannot be saved. They will last until you quit.", contents_),
                        error.what()};
  }
  return update;
}

}  // namespace toepoke::saves
