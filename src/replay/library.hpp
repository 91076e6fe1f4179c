// The replays and GIFs that a person has saved from the game. All of these throw FileError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "replay/replay_file.hpp"

namespace toepoke::replay {

struct SavedReplay {
  std::filesystem::path path;
  ReplayLabel label;  // the file's name, if it cannot be read; opening it will say why
  std::string saved;  // "2025-06-01 18:30", by the local clock
};

// Newest first.
std::vector<SavedReplay> saved_replays();

// Names it for now and for the title, as in 2025-06-01-1830-reds-2-1-blues.replay, and never replaces another.
std::filesystem::path add_to_library(std::string_view title, std::string_view extension, std::string_view bytes);

}  // namespace toepoke::replay
