// Couch nights on disk. A save has its own copy of each name and face, so it outlives their profiles.
// All of these throw FileError.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "files/yaml.hpp"
#include "people/night.hpp"

namespace toepoke::saves {

constexpr int night_version = 1;

std::string night_text(const people::Night& night);
people::Night read_night(const files::Yaml& file);

// In the person's data folder: the last played first, and the name that a new one asks for.
std::vector<std::filesystem::path> saved_nights();
std::filesystem::path new_night_path(const people::Night& night);

}  // namespace toepoke::saves
