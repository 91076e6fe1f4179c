// Reads a file of whatever kind it turns out to be, with the code that the game itself uses. `toepoke check` and the
// game's notices both come from here, so they cannot disagree.
#pragma once

#include <map>
#include <variant>

#include "content/campaign.hpp"
#include "content/drill_file.hpp"
#include "content/file_kind.hpp"
#include "content/settings.hpp"

namespace toepoke {

struct TeamInEveryMode {
  TeamFile file;
  std::map<std::string, std::string> formations;  // by mode
};

struct ModeAndTunables {
  Mode mode;
  std::vector<Tunable> tunables;
};

struct AnyFile {
  FileKind kind = FileKind::Team;

  // Tunables are those that the file gives. A GameSetup is a scenario's.
  std::variant<TeamInEveryMode, Formation, ModeAndTunables, std::vector<Tunable>, Drill, Campaign, GameSetup, Settings>
      contents;
};

// Throws FileError.
AnyFile read_any_file(const std::filesystem::path& path, const Yaml& file);

// What that would throw, as `file:line: cause`.
std::optional<std::string> problem_with(const std::filesystem::path& path);

// One for each of the person's own files that the game will leave out.
std::vector<std::string> problems_with_own_files();

}  // namespace toepoke
