#include "overlay/workbench/saving.hpp"

#include "catalogue/challenge_file.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/scenario_text.hpp"
#include "catalogue/weights_file.hpp"
#include "core/file_error.hpp"
#include "platform/user_files.hpp"

namespace toepoke::overlay {
namespace {

constexpr double situation_lasts = 20;  // s

}  // namespace

std::filesystem::path own_file(std::string_view folder, const std::string& name) {
  if (name.empty() || name.starts_with('.') || name.find_first_of(R"(/\:*?"<>|)") != std::string::npos)
    throw UsageError{R"(Give it a name, with no dot at the start and none of / \ : * ? " < > |)"};
  return platform::user_data_folder() / folder / (name.ends_with(".yaml") ? name : name + ".yaml");
}

void save_weights(const Dials& dials, Side side, const GameSetup& setup, const std::filesystem::path& path) {
  const std::vector<Tunable> changed = dials.differences(side, catalogue::load_setup(catalogue::plain_options(setup)));
  if (changed.empty()) throw UsageError{"This side's own tunables are all as the data files have them."};
  platform::save_file(path, catalogue::weights_text(changed, "Saved from the overlay."));
}

void save_situation(const Game& game, const std::filesystem::path& path) {
  const catalogue::DataFiles files;
  const std::string text = catalogue::scenario_text(game, situation_lasts, files);
  catalogue::load_setup({.scenario = files::Yaml::parse(text, path.string())},
                        files);  // what could not be read back is refused now
  platform::save_file(path, text);
}

void save_challenge(const Game& game, const std::filesystem::path& path) {
  const catalogue::DataFiles files;
  const PlayerIndex first = game.match().outlook.first;
  const Side side = first == nobody ? Side::Home : game.match().players[first].side;
  const std::string text = catalogue::challenge_text(game, side, path.stem().string(), files);
  std::ignore = catalogue::read_challenge(files::Yaml::parse(text, path.string()), "", files);
  platform::save_file(path, text);
}

}  // namespace toepoke::overlay
