#pragma once

#include "cli/arguments.hpp"

namespace toepoke {

// Before anything is played or written: refuses a file to write that cannot be saved (FileError), or that the command
// also reads or writes under another flag (UsageError).
void check_outputs(const Arguments& arguments);

}  // namespace toepoke
