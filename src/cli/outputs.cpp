
#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/words.hpp"
#include "platform/program.hpp"
#include "platform/user_files.hpp"
#include "saves/campaign_file.hpp"
#include "saves/night_file.hpp"
#include "saves/profiles_store.hpp"
#include "saves/settings_store.hpp"

namespace toepoke::cli {

namespace fs = std::filesystem;

namespace {

struct UsedFile {
  std::string use;
  fs::path path;
};

void add(std::vector<UsedFile>& files, const std::string& use, const std::optional<std::string>& path) {
  if (path && !path->empty()) files.push_back({use, *path});
}

std::vector<UsedFile> outputs_of(const Arguments& arguments) {
  std::vector<UsedFile> files;
  if (arguments.trace != "-") add(files, "--trace", arguments.trace);
  add(files, "--record", arguments.record);
  add(files, "--gif", arguments.gif);
  add(files, "--screenshot", arguments.screenshot);
  return files;
}

std::vector<UsedFile> others_of(const Arguments& arguments) {
  std::vector<UsedFile> files;
  add(files, "the replay to show", arguments.replay);
  add(files, "--pad-script", arguments.pad_script);
  if (arguments.match.scenario) add(files, "--scenario", arguments.match.scenario->file());
  for (const Side side : both_sides) {
    add(files, "a team", arguments.match.team[side]);
    add(files, "a side's weights", arguments.match.weights[side]);
  }
  for (const std::string& modifier : arguments.match.modifiers) add(files, "a modifier", modifier);
  for (const fs::path& path : catalogue::installed_files()) files.push_back({"the game's data", path});
  for (const fs::path& path : catalogue::own_files()) files.push_back({"one of your teams or other files", path});
  if (files::own_folder()) {
    for (const fs::path& path : saves::saved_campaigns()) files.push_back({"a saved competition", path});
    for (const fs::path& path : saves::saved_nights()) files.push_back({"a saved night", path});
    for (const fs::path& path :
         {saves::settings_file(), saves::profiles_file(), platform::user_config_folder() / "gamecontrollerdb.txt"})
      files.push_back({"your settings", path});
  }
  if (arguments.command == Subcommand::Drive) files.push_back({"standard input", platform::standard_input_path()});
  if (arguments.command == Subcommand::Sim || arguments.command == Subcommand::Drive || arguments.trace == "-") {
    const fs::path output = platform::standard_output_path();
    if (!platform::is_stream(output)) files.push_back({"standard output", output});
  }
  return files;
}

// Any number of things can be thrown away into /dev/null.
bool clash(const fs::path& a, const fs::path& b) {
  std::error_code missing;
  if (fs::is_character_file(a, missing)) return false;
  if (fs::exists(a, missing) && !platform::is_stream(a)) return fs::equivalent(a, b, missing);
  for (const auto& [link, other] : {std::pair{a, b}, {b, a}}) {
    if (fs::is_symlink(link, missing) && !fs::exists(link, missing) && !missing)
      return clash(link.parent_path() / fs::read_symlink(link), other);
  }
  const fs::path full = fs::weakly_canonical(fs::absolute(a), missing);
  return !missing && full == fs::weakly_canonical(fs::absolute(b), missing);
}

}  // namespace

void check_outputs(const Arguments& arguments) {
  const std::string picture = fs::path{arguments.screenshot.value_or("")}.extension().string();
  if (!picture.empty() && !files::same_word(picture, ".png"))
    throw UsageError{"--screenshot saves a PNG; end its name with .png"};
  const std::vector<UsedFile> outputs = outputs_of(arguments);
  if (outputs.empty()) return;
  std::vector<UsedFile> taken = others_of(arguments);
  std::erase_if(taken, [](const UsedFile& file) {
    std::error_code an_id;
    return !fs::exists(file.path, an_id);
  });
  for (const UsedFile& output : outputs) {
    for (const UsedFile& other : taken) {
      if (!clash(output.path, other.path)) continue;
      throw UsageError{fmt::format("{} would write over {}, which is also {}; name another file", output.use,
                                   output.path.string(), other.use)};
    }
    platform::require_savable(output.path);
    taken.push_back(output);
  }
}

}  // namespace toepoke::cli
