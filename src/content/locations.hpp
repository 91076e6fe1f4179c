// Where the game's files live.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "content/yaml.hpp"

namespace toepoke {

// The folder that holds data/ and sprites/: TOEPOKE_ROOT if that is set, or else the nearest one above the program,
// which is a checkout or an installation's share/toepoke. Throws FileError.
std::filesystem::path game_root();

// A kind is the name of a folder of data/. A person's own files of that kind, in the folder of the same name in his
// data folder or loose beside it, are listed with the game's. They never replace one: a second `reds` is `my-reds`.
struct DataFile {
  std::string id;
  std::filesystem::path path;
  bool own = false;
};

// Both in alphabetical order, and whether or not the files are sound.
std::vector<DataFile> data_files(std::string_view kind);
std::vector<std::string> data_ids(std::string_view kind);

// The person's own, of every kind.
std::vector<std::filesystem::path> own_files();

// The folder's .yaml and .yml files, in alphabetical order. None if it is missing.
std::vector<std::filesystem::path> yaml_files_in(const std::filesystem::path& folder);

// The one of those that a value in some file names.
std::string data_id_named_by(const Yaml& value, std::string_view kind);

std::filesystem::path data_file(std::string_view kind, std::string_view id);

}  // namespace toepoke
