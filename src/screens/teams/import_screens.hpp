// Bringing in teams and tactics from other games, without a terminal.
#pragma once

#include <filesystem>

#include "screens/screen.hpp"

namespace toepoke::screens {

// Goes through folders, starting at the person's downloads, and imports the file that is chosen. Throws FileError.
OwnedScreen import_screen(Console& console);

// The same, from that folder.
OwnedScreen import_screen(Console& console, const std::filesystem::path& folder);

}  // namespace toepoke::screens
