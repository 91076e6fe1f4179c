// Replays on disk. docs/replays.md gives the layout. All of these throw FileError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "replay/replay.hpp"

namespace toepoke::replay {

constexpr int replay_version = 1;

// What a list shows of a replay, which can be had without reading the rest of it.
struct ReplayLabel {
  std::string title;
  Tick length = 0;
};

std::string replay_bytes(const Replay& replay);

// Its clips become those of `sheet`. `file` is for errors.
Replay read_replay(std::string_view bytes, const std::string& file, Sheet sheet);

void save_replay(const Replay& replay, const std::filesystem::path& path);
Replay load_replay(const std::filesystem::path& path);
ReplayLabel load_replay_label(const std::filesystem::path& path);

}  // namespace toepoke::replay
