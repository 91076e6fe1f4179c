// Seeded damage to files.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace toepoke::testing {

// `use` is given many copies of the text, each with a few bytes changed, dropped or doubled, and perhaps cut short.
// True if it either returns or throws a FileError with a line, every time.
bool text_survives_damage(const std::string& text, const std::function<void(const std::string&)>& use);

// The file is under the game's root.
bool survives_damage(const std::filesystem::path& file, const std::function<void(const std::string&)>& use);

}  // namespace toepoke::testing
