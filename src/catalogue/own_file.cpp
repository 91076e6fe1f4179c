#include "catalogue/own_file.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "core/names.hpp"
#include "files/letters.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "platform/user_files.hpp"

namespace toepoke::catalogue {

namespace fs = std::filesystem;

namespace {

// Any # counts, except in a quoted colour. One in a name is a false alarm, which costs only a spare copy of the file.
bool may_have_comments(std::string_view text) {
  for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
    const bool colour =
        at > 0 && at + 7 < text.size() && text[at - 1] == text[at + 7] && (text[at - 1] == '"' || text[at - 1] == '\'');
    if (!colour) return true;
  }
  return false;
}

bool can_be_saved(const fs::path& path) {
  try {
    platform::require_savable(path);
    return true;
  } catch (const FileError&) {
    return false;
  }
}

fs::path free_path(FileKind kind, const std::string& name, const DataFiles& files) {
  const std::string stem = file_name_for(name);
  std::string id = stem;
  for (int copy = 2; files.find(kind, id); ++copy) id = fmt::format("{}-{}", stem, copy);
  return platform::user_data_folder() / folder_for(kind) / (id + ".yaml");
}

}  // namespace

std::string file_name_for(const std::string& name) {
  std::string stem;
  for (const char byte : files::small_letters(name)) {
    const auto code = static_cast<unsigned char>(byte);
    const bool kept = code >= 0x80 || std::isalnum(code) != 0;
    if (kept || (byte != '\'' && !stem.empty() && stem.back() != '_')) stem += kept ? byte : '_';
  }
  if (stem.ends_with('_')) stem.pop_back();
  // Windows keeps these for devices, whatever the extension, and files move between systems.
  const bool a_port =
      stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && stem[3] >= '0' && stem[3] <= '9';
  if (a_port || files::place_among(stem, words("con", "prn", "aux", "nul"))) stem += '_';
  return stem.empty() ? "unnamed" : stem;
}

files::Yaml OwnFile::open(const fs::path& path) {
  files::Yaml contents = file_.emplace(path).read();
  const std::string bytes = files::read_bytes(path);
  if (may_have_comments(files::decoded_text(bytes, path.string()))) commented_original_ = bytes;
  return contents;
}

std::optional<std::string> OwnFile::save(const std::string& text, const std::string& name, const DataFiles& files) {
  std::optional<std::string> news;
  if (file_ && !can_be_saved(file_->path())) {
    news = fmt::format("{} cannot be written, so this is saved as a copy.", file_->path().filename().string());
    let_go();
  }
  if (!file_) file_.emplace(free_path(kind_, name, files));
  if (commented_original_ && !file_->changed_elsewhere()) {
    const fs::path kept = platform::save_new_file(fs::path{file_->path()} += ".original", *commented_original_);
    news = fmt::format("Your comments are kept in {}.", kept.filename().string());
  }
  commented_original_.reset();
  if (file_->write(text))
    news = fmt::format("Its file was changed meanwhile, so yours is saved as {}.", file_->path().filename().string());
  return news;
}

std::optional<fs::path> OwnFile::path() const { return file_ ? std::optional{file_->path()} : std::nullopt; }

std::string OwnFile::id_in(const DataFiles& files) const {
  const std::span<const DataFile> all = files.of(kind_);
  const auto found = std::ranges::find(all, path().value_or(""), &DataFile::path);
  return found == all.end() ? "" : found->id;
}

}  // namespace toepoke::catalogue
