// Chooses one team from them all.
#pragma once

#include <functional>

#include "screens/screen.hpp"

namespace toepoke {

// It closes before it calls `picked` with a team's id.
OwnedScreen team_picker(Console& console, std::string title, const std::string& current,
                        std::function<void(const std::string&)> picked);

}  // namespace toepoke
