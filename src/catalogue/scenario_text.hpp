// Writes a moment of a game as the file that `--scenario` reads.
#pragma once

#include <string>

#include "catalogue/scenario_choices.hpp"
#include "game/game.hpp"

namespace toepoke::catalogue {

class DataFiles;

// Bodies, ball, score and clock; minds start afresh. In a second half it is turned round, so that home attacks +x.
files::YamlValue scenario_yaml(const Game& game, double seconds, Audience audience, const DataFiles& files);
std::string scenario_text(const Game& game, double seconds, const DataFiles& files);

}  // namespace toepoke::catalogue
