// The text of profiles.yaml.
#pragma once

#include <string>

#include "files/yaml.hpp"
#include "people/household.hpp"

namespace toepoke::saves {

constexpr int profiles_version = 1;

std::string profiles_text(const people::Household& household);

// Throws FileError.
people::Household read_profiles(const files::Yaml& file);

}  // namespace toepoke::saves
