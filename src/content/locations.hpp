// Where the game's files live.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/yaml.hpp"

namespace toepoke {

// The folder that holds data/ and sprites/: TOEPOKE_ROOT if that is set, or else the nearest one above the program.
// Throws FileError.
std::filesystem::path game_root();

// The files of data/<kind>/, without their .yaml, in alphabetical order.
std::vector<std::string> data_ids(std::string_view kind);

// The one of those that a value in some file names.
std::string data_id_named_by(const Yaml& value, std::string_view kind);

std::filesystem::path data_file(std::string_view kind, std::string_view id);

}  // namespace toepoke
