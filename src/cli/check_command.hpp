// `toepoke check`: reads files as the game would, and says what is wrong with each.
#pragma once

#include "cli/arguments.hpp"

namespace toepoke {

// It goes on to the last file, and then throws FileError if any was bad.
void check_files(const Arguments& arguments);

}  // namespace toepoke
