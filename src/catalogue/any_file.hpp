// Reads a data file of whatever kind it turns out to be, with the code that the game itself uses. `toepoke check` and
// the game's notices both come from here, so they cannot disagree.
#pragma once

#include <map>
#include <variant>

#include "catalogue/challenge_file.hpp"
#include "catalogue/data_files.hpp"
#include "catalogue/drill_file.hpp"
#include "catalogue/file_kind.hpp"
#include "catalogue/modifier_file.hpp"
#include "catalogue/team_file.hpp"
#include "catalogue/values_file.hpp"
#include "game/setup.hpp"

namespace toepoke::catalogue {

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
  std::variant<std::monostate, TeamInEveryMode, Formation, ModeAndTunables, std::vector<Tunable>, Drill, GameSetup,
               foresight::ValueModel, Modifier, Challenge>
      contents;
};

class AnyFileReader {
 public:
  // They must outlive it.
  explicit AnyFileReader(const DataFiles& files);

  // A save is only told from the rest, and has no contents here. Throws FileError.
  [[nodiscard]] AnyFile read(const std::filesystem::path& path, const files::Yaml& file) const;

  // What that would throw, as `file:line: cause`.
  [[nodiscard]] std::optional<std::string> problem_with(const std::filesystem::path& path) const;

  // Each of those modes is there, and the formation beside it is sound and suits it.
  [[nodiscard]] bool can_play(const std::map<std::string, std::string>& formations) const;

 private:
  [[nodiscard]] TeamInEveryMode read_team_in_every_mode(const files::Yaml& file, const std::string& id) const;

  const DataFiles& files_;
  std::vector<Mode> sound_modes_;
  std::map<std::string, Formation> sound_formations_;
};

}  // namespace toepoke::catalogue
