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

class AnyFileReader {
 public:
  // They must outlive it.
  explicit AnyFileReader(const DataFiles& files);

  // Throws FileError.
  [[nodiscard]] AnyFile read(const std::filesystem::path& path, const Yaml& file) const;

  // What that would throw, as `file:line: cause`.
  [[nodiscard]] std::optional<std::string> problem_with(const std::filesystem::path& path) const;

 private:
  [[nodiscard]] TeamInEveryMode read_team_in_every_mode(const Yaml& file, const std::string& id) const;

  const DataFiles& files_;
  std::vector<Mode> sound_modes_;
};

}  // namespace toepoke
