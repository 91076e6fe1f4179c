// The JSON that needs a library: quoting text, and reading a bot's pads.
#pragma once

#include <string>

#include "game/game.hpp"

namespace toepoke::lab {

std::string json_string(const std::string& text);

// One line of `drive`'s input. Throws FileError, with the line's number.
Pads parse_pads(const std::string& text, int seats, int line_number);

}  // namespace toepoke::lab
