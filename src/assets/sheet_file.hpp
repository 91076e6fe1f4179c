// Reads sprites/players.yaml, the baker's description of its sheets.
#pragma once

#include "files/yaml.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::assets {

Sheet read_sheet(const files::Yaml& file);

// The game's own.
Sheet load_sheet();

}  // namespace toepoke::assets
