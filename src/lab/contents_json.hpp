// What the game made of a file, as JSON: for `toepoke check --json`. Two files that mean the same give the same.
#pragma once

#include <string>

#include "catalogue/any_file.hpp"

namespace toepoke::lab {

std::string contents_json(const catalogue::AnyFile& contents, const files::Yaml& file,
                          const catalogue::DataFiles& files);

}  // namespace toepoke::lab
