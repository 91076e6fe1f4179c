// The game in a window: its main loop.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/setup.hpp"

namespace toepoke::replay {
class Replay;
}

namespace toepoke::screens {

struct PlayOptions {
  std::shared_ptr<const GameSetup> setup;  // with none, the title screen
  std::uint64_t seed = 1;
  std::optional<int> scale;  // with none, most of the monitor
  bool overlay = false;
  bool mute = false;
  std::optional<std::string> trace;
  Tick trace_every = 1;
  std::optional<std::string> pad_script;
  std::optional<std::string> record;
  std::shared_ptr<const replay::Replay> replay;  // to watch, in place of a match
  Tick replay_from = 0;
};

// These throw FileError, as they do when there is no display.
void play_in_window(const PlayOptions& options);
void take_screenshot(const PlayOptions& options, Tick at, const std::string& file);

}  // namespace toepoke::screens
