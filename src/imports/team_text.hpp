// Writes another game's team as a file of ours.
#pragma once

#include <set>

#include "imports/foreign_team.hpp"

namespace toepoke::catalogue {
class DataFiles;
}

namespace toepoke::imports {

struct TeamText {
  std::string name;
  std::string yaml;
  std::vector<std::string> invented;  // in words, for the report
};

// `short_names` are those of the file's other teams, which it avoids and adds to.
TeamText team_text(const ForeignTeam& team, std::set<std::string>& short_names, const catalogue::DataFiles& files);

// From capitals and whatever bytes a file had, to a name that the game will read. It may be empty.
std::string tidied_name(const std::string& name);

}  // namespace toepoke::imports
