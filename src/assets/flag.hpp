// A team's flag: a grid of colours that is stretched to whatever size it is drawn at.
#pragma once

#include <vector>

#include "assets/palette_file.hpp"

namespace toepoke::assets {

struct Flag {
  static constexpr int most_columns = 18;
  static constexpr int most_rows = 12;

  std::vector<std::vector<Colour>> rows;  // from the top, and all of one length
};

// Rows of letters, and the colour of each letter. Throws FileError.
Flag read_flag(const files::Yaml& flag, const RampSet& cloth);

// For a team that has none.
Flag flag_from(const Kit& kit);

}  // namespace toepoke::assets
