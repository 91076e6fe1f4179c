// Where the game's files live.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace toepoke::files {

// The folder that holds data/ and sprites/: TOEPOKE_ROOT if that is set, or else the nearest one above the program,
// which is a checkout or an installation's share/toepoke. Throws FileError.
std::filesystem::path game_root();

// Where a person's own teams and the like go. Nothing if he has no home folder.
std::optional<std::filesystem::path> own_folder();

// What is in a folder, in alphabetical order and without what is hidden. Nothing if it is missing.
std::vector<std::filesystem::path> contents_of_folder(const std::filesystem::path& folder);

// By its extension, which is .yaml or .yml.
bool is_yaml(const std::filesystem::path& file);
std::vector<std::filesystem::path> yaml_files_in(const std::filesystem::path& folder);

}  // namespace toepoke::files
