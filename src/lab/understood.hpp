// What the game made of a file, as JSON: for `toepoke check --json`. Two files that mean the same give the same.
#pragma once

#include <string>

#include "content/any_file.hpp"

namespace toepoke {

std::string understood_json(const AnyFile& file);

}  // namespace toepoke
