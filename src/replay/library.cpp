#include "replay/library.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>

#include <fmt/chrono.h>

#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "platform/user_files.hpp"

namespace toepoke::replay {
namespace {

namespace fs = std::filesystem;

fs::path replays_folder() { return platform::user_data_folder() / "replays"; }

std::tm local_time(std::chrono::system_clock::time_point time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  return *std::localtime(&seconds);
}

// Small letters and digits, without their accents, and a dash for each run of anything else.
std::string plain_words(std::string_view title) {
  constexpr std::size_t longest = 60;
  std::string words;
  const std::string spelt_out = files::decomposed(title);
  for (const std::string_view sign : files::letters_of(std::string_view{spelt_out}.substr(0, longest))) {
    if (sign >= "\u0300" && sign <= "\u036f") continue;  // the combining accents
    const char letter = sign.front();
    const char small = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    if ((small >= 'a' && small <= 'z') || (small >= '0' && small <= '9')) {
      words += small;
    } else if (!words.ends_with('-')) {
      words += '-';
    }
  }
  if (words.ends_with('-')) words.pop_back();
  return words;
}

ReplayLabel label_or_name(const fs::path& path) {
  try {
    return load_replay_label(path);
  } catch (const FileError&) {
    return {.title = path.filename().string()};
  }
}

}  // namespace

std::vector<SavedReplay> saved_replays() {
  std::vector<std::pair<fs::file_time_type, fs::path>> files;
  std::error_code none_yet;
  for (const auto& entry : fs::directory_iterator{replays_folder(), none_yet}) {
    std::error_code gone;
    if (entry.path().extension() != ".replay" || !entry.is_regular_file(gone)) continue;
    files.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::ranges::sort(files, std::greater{});

  std::vector<SavedReplay> replays;
  replays.reserve(files.size());
  for (const auto& [time, path] : files) {
    const std::tm saved = local_time(std::chrono::file_clock::to_sys(time));
    replays.push_back({path, label_or_name(path), fmt::format("{:%Y-%m-%d %H:%M}", saved)});
  }
  return replays;
}

fs::path add_to_library(std::string_view title, std::string_view extension, std::string_view bytes) {
  const std::string stem =
      plain_words(fmt::format("{:%Y-%m-%d-%H%M} {}", local_time(std::chrono::system_clock::now()), title));
  return platform::save_new_file(replays_folder() / fmt::format("{}.{}", stem, extension), bytes);
}

}  // namespace toepoke::replay
