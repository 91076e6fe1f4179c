// Brings teams and tactics from SWOS and YSoccer into a person's own folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "catalogue/file_kind.hpp"

namespace toepoke::catalogue {
class DataFiles;
}

namespace toepoke::imports {

// A team or a formation, as a file of ours.
struct Import {
  catalogue::FileKind kind = catalogue::FileKind::Team;
  std::string name;
  std::string yaml;
  std::vector<std::string> invented;  // in words
};

// All that is in a file, each read back as the game would read it. Its kind goes by its name, or else by what is in it.
// Throws FileError.
std::vector<Import> convert(const std::string& bytes, const std::filesystem::path& file,
                            const catalogue::DataFiles& files);

struct Saved {
  std::filesystem::path path;
  bool was_there = false;  // an earlier import left the very same file
};

// It never replaces a file. Throws FileError.
Saved save(const Import& converted);

// By its name alone: TEAM.nnn, *.TAC or *.json.
bool may_be_importable(const std::filesystem::path& file);

}  // namespace toepoke::imports
