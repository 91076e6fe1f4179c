// Reads a text file as people's editors save it, and gives back plain UTF-8 with \n line ends.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

namespace toepoke::files {

constexpr std::size_t max_file_bytes = 1 << 20;

// Throws FileError.
std::string read_text_file(const std::filesystem::path& path);

// The same in two steps.
std::string read_bytes(const std::filesystem::path& path);
// `name` is for errors.
std::string decoded_text(std::string bytes, const std::string& name);

}  // namespace toepoke::files
