// Reads the flag of a team or a modifier.
#pragma once

#include <vector>

#include "assets/palette_file.hpp"

namespace toepoke::assets {

// Rows of letters, and the colour of each letter. Throws FileError.
Flag read_flag(const files::Yaml& flag, const RampSet& cloth);

// For a team that has none.
Flag flag_from(const Kit& kit);

}  // namespace toepoke::assets
