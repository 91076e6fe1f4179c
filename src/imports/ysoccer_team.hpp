// YSoccer's team.NAME.json.
#pragma once

#include "imports/foreign_team.hpp"

namespace toepoke::imports {

// Throws FileError, for which it is given the file's name.
ForeignTeam read_ysoccer_team(const std::string& text, const std::string& file);

}  // namespace toepoke::imports
