// A weights file holds where one side's tunables differ from those of its mode and level.
#pragma once

#include "catalogue/match_options.hpp"

namespace toepoke::catalogue {

// That setup's mode and levels, and nothing else of it.
MatchOptions plain_options(const GameSetup& setup);

std::string weights_text(std::span<const Tunable> tunables, std::string_view about);

}  // namespace toepoke::catalogue
