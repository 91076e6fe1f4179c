// Reads a file of data/teams/, and the formation that it names for a mode.
#pragma once

#include "content/palette_file.hpp"
#include "content/yaml.hpp"
#include "match/clips/sheet.hpp"
#include "match/mode.hpp"
#include "match/team.hpp"

namespace toepoke {

Team read_team(const Yaml& file, const std::string& id, const Mode& mode, const Sheet& sheet, const Palette& palette);

}  // namespace toepoke
