// Where a person's own files live, and how they are written without ever being left half done.
#pragma once

#include <filesystem>
#include <string_view>

namespace toepoke {

// As the XDG variables say. Neither need exist yet. They throw FileError if there is no home folder at all.
std::filesystem::path user_config_folder();  // settings
std::filesystem::path user_data_folder();    // saves, replays and teams

// Afterwards the file holds all of the new bytes or all of the old ones, even if the power fails. Makes the folders
// that it needs. Throws FileError.
void save_file(const std::filesystem::path& path, std::string_view bytes);

// Renames a damaged file to a name that is not in use, and gives that name. Throws FileError.
std::filesystem::path set_aside(const std::filesystem::path& path);

}  // namespace toepoke
