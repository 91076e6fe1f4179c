// What the game made of a file, as JSON: for `toepoke check --json`. Two files that mean the same give the same.
#pragma once

#include <string>

#include "catalogue/any_file.hpp"

namespace toepoke {

std::string contents_json(const AnyFile& contents, const Yaml& file, const DataFiles& files);

}  // namespace toepoke
