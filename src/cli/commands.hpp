// What each command does. They throw FileError and UsageError.
#pragma once

#include "cli/arguments.hpp"

namespace toepoke {

void run_command(const Arguments& arguments);

}  // namespace toepoke
