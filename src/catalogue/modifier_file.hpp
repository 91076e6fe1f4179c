// Reads a file of data/modifiers/, and applies it. A modifier multiplies what it changes, so that any number of them
// combine, in any order.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "files/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke::catalogue {

class DataFiles;

struct Modifier {
  std::vector<Tunable> factors;  // each value is what that tunable is multiplied by
  double goal_width = 1;         // these three likewise
  double goal_height = 1;
  double ball_radius = 1;

  bool no_keepers = false;
  double long_goal = 0;  // as a share of the pitch's length
  double charges_in = 0;
  double super_speed = 1;

  ModifierShow show;
};

// Throws FileError.
Modifier read_modifier(const files::Yaml& file, const std::string& id, const DataFiles& files);

// To a set-up that has its teams and tunables. Whatever would leave its range stops at the end of it.
void apply_modifiers(GameSetup& setup, std::span<const Modifier> modifiers);

// False of one that only takes away what the mode never had.
bool changes(const Modifier& modifier, const Mode& mode);

}  // namespace toepoke::catalogue
