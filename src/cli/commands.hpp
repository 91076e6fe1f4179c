// What each command does. They throw FileError and UsageError.
#pragma once

#include "cli/arguments.hpp"

namespace toepoke::cli {

void run_command(const Arguments& arguments);

// Before anything is played or written: refuses a file to write that cannot be saved (FileError), or that the command
// also reads or writes under another flag (UsageError).
void check_outputs(const Arguments& arguments);

// `toepoke check`: reads files as the game would, and says what is wrong with each.
// It goes on to the last file, and then throws FileError if any was bad.
void check_files(const Arguments& arguments);

// `toepoke import`. It too goes on to the last file.
void import_files(const Arguments& arguments);

// `toepoke learn` and `toepoke tune`.
void learn(const Arguments& arguments);
void tune(const Arguments& arguments);

// `toepoke career`.
void play_seasons(const Arguments& arguments);

// `toepoke replay`.
void show_replay(const Arguments& arguments);

}  // namespace toepoke::cli
