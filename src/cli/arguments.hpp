// The command line as a plain struct. Only arguments.cpp includes CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "catalogue/match_options.hpp"

namespace toepoke::cli {

enum class Subcommand : std::uint8_t {
  Title,
  Window,
  Sim,
  Drive,
  Tunables,
  Replay,
  Check,
  Import,
  Learn,
  Tune,
  Career
};

struct Arguments {
  Subcommand command = Subcommand::Title;
  catalogue::MatchOptions match;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> trace;
  Tick every = 6;
  std::optional<std::string> record;

  // sim, learn and tune
  std::optional<int> matches;
  std::optional<int> jobs;
  bool json = false;

  // career, which also takes `jobs` and `json`
  int seasons = 1;
  std::optional<int> whole_minutes;

  // learn and tune
  std::optional<int> checks;
  std::optional<std::string> out;
  std::vector<std::string> tunables;
  std::optional<std::string> target;

  // play, and the title screen
  bool watch = false;
  bool overlay = false;
  bool mute = false;
  std::optional<int> scale;
  std::optional<std::string> screenshot;
  Tick at = 0;
  std::optional<std::string> pad_script;

  // import; and check, which also takes `json`
  std::vector<std::string> files;

  // replay
  std::string replay;
  std::optional<std::string> gif;
  std::optional<int> goal;
  std::optional<Tick> from;
  std::optional<Tick> to;
};

// Nothing if it only asked for help or the version, which has then been printed. Throws UsageError and FileError.
std::optional<Arguments> parse_arguments(int count, const char* const* values);

}  // namespace toepoke::cli
