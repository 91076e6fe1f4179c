// The running program, as the system sees it.
#pragma once

#include <filesystem>
#include <string>

namespace toepoke::platform {

// The first thing that `main` does.
void settle_in();

// Empty if the system will not say.
std::filesystem::path program_path();

// Names by which to compare them with other files. They need not exist unless a stream is a file.
std::filesystem::path standard_input_path();
std::filesystem::path standard_output_path();

// Why the program is ending: a line on standard error, or a message box if it was started with none.
void say_last_words(const std::string& text);

}  // namespace toepoke::platform
