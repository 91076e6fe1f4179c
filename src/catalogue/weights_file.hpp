// A weights file holds where one side's tunables differ from those of its mode, level and handicap.
#pragma once

#include "catalogue/match_options.hpp"

namespace toepoke::catalogue {

// That setup's mode, levels and handicaps, and nothing else of it.
MatchOptions plain_options(const GameSetup& setup);

std::string weights_text(std::span<const Tunable> tunables, std::string_view about);

}  // namespace toepoke::catalogue
