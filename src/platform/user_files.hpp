// Where a person's own files live, and how they are written without ever being left half done.
//
// Open copies of the game take turns at saving into a folder. Everything here throws FileError.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace toepoke::platform {

// As the XDG variables say, or both in APPDATA on Windows. Neither need exist yet, but there must be a home folder.
std::filesystem::path user_config_folder();  // settings
std::filesystem::path user_data_folder();    // saves, replays and teams

// Where files that have been fetched are likely to be: Downloads in the home folder, or else the home folder itself.
std::filesystem::path downloads_folder();

// The folders that have none above them.
std::vector<std::filesystem::path> drives();

// Afterwards the file holds all of the new bytes or all of the old ones, even if the power fails. Makes the folders
// that it needs, follows a link, writes straight into a pipe or a device, and refuses a read-only file.
void save_file(const std::filesystem::path& path, std::string_view bytes);

// The same, with no other save between reading the file and writing it. `change` reads what it needs and gives the new
// bytes, or nothing to leave the file alone. It must not save anything itself.
void update_file(const std::filesystem::path& path, const std::function<std::optional<std::string>()>& change);

// Never replaces a file: if NAME.EXT is taken it tries NAME-2.EXT, and so on. Gives the name that it used.
std::filesystem::path save_new_file(const std::filesystem::path& path, std::string_view bytes);

// Finds out before the work is done whether a file could be saved there, and changes nothing.
void require_savable(const std::filesystem::path& path);

// A pipe or a device, which is written into and has no contents to lose.
bool is_stream(const std::filesystem::path& path);

// Open for writing and reading, and gone once it is closed. Null if there can be none, and errno says why.
std::FILE* temporary_file();

// One that has gone already is no fault.
void delete_file(const std::filesystem::path& path);

// Renames a damaged file to a name that is not in use, and gives that name.
std::filesystem::path set_aside(const std::filesystem::path& path);

}  // namespace toepoke::platform
