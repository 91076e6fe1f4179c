// Saves weights, scenarios and challenges among the person's own files. All throw FileError or UsageError.
#pragma once

#include <filesystem>

#include "game/game.hpp"
#include "overlay/workbench/dials.hpp"

namespace toepoke::overlay {

// NAME.yaml in that folder of his, such as "weights".
std::filesystem::path own_file(std::string_view folder, const std::string& name);

// All that the side has that the data files do not, whether from the dials, `--set` or another weights file.
void save_weights(const Dials& dials, Side side, const GameSetup& setup, const std::filesystem::path& path);

void save_situation(const Game& game, const std::filesystem::path& path);

// For the side that is first to the ball.
void save_challenge(const Game& game, const std::filesystem::path& path);

}  // namespace toepoke::overlay
