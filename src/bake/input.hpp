#pragma once

#include <filesystem>
#include <set>

namespace toepoke::bake {

// In alphabetical order. A missing folder has none.
std::set<std::filesystem::path> yaml_files_in(const std::filesystem::path& folder);

}  // namespace toepoke::bake
