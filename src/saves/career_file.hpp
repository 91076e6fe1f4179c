// Careers on disk. Each file holds its whole world, with its own copy of every club. All of these throw FileError.
#pragma once

#include "career/world.hpp"
#include "catalogue/data_files.hpp"
#include "files/shared_save.hpp"

namespace toepoke::saves {

constexpr int career_version = 1;

std::string career_text(const career::World& world);
career::World read_career(const files::Yaml& file, const catalogue::DataFiles& files);

// The last played first.
std::vector<std::filesystem::path> saved_careers();
std::filesystem::path new_career_path(const career::World& world);

// Where the save before the last is kept.
std::filesystem::path previous_save_of(const std::filesystem::path& career);

// What it replaces becomes the previous save. True as `SharedSave::write` is.
bool save_career(files::SharedSave& file, const career::World& world);

}  // namespace toepoke::saves
