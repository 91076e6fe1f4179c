#include "overlay/bench/saving.hpp"

#include "content/file_error.hpp"
#include "content/match_options.hpp"
#include "content/scenario_text.hpp"
#include "content/user_files.hpp"
#include "content/weights_text.hpp"

namespace toepoke {
namespace {

constexpr double situation_lasts = 20;  // s

}  // namespace

std::filesystem::path own_file(std::string_view folder, const std::string& name) {
  if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos)
    throw UsageError{"Give it a name, with no slash and no dot at the start."};
  return user_data_folder() / folder / (name.ends_with(".yaml") ? name : name + ".yaml");
}

void save_weights(const Dials& dials, Side side, const GameSetup& setup, const std::filesystem::path& path) {
  MatchOptions plain{.mode = setup.match.mode.id};
  if (setup.loaded_from) plain.level = setup.loaded_from->level;
  const std::vector<Tunable> changed = dials.differences(side, load_setup(plain));
  if (changed.empty()) throw UsageError{"This side's own tunables are all as the data files have them."};
  save_file(path, weights_text(changed));
}

void save_situation(const Game& game, const std::filesystem::path& path) {
  const DataFiles files;
  const std::string text = scenario_text(game, situation_lasts, files);
  load_setup({.scenario = Yaml::parse(text, path.string())}, files);  // what could not be read back is refused now
  save_file(path, text);
}

}  // namespace toepoke
