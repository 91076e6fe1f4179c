#include "catalogue/any_file.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "catalogue/formation_file.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/mode_file.hpp"
#include "core/file_error.hpp"
#include "files/tunables_file.hpp"
#include "game/tunable_tables.hpp"

namespace toepoke::catalogue {

namespace fs = std::filesystem;

namespace {

// Those of the tables' tunables that the file gives.
std::vector<Tunable> tunables_given(const files::Yaml& file, const TableFilter& tables, files::Coverage coverage) {
  std::vector<Tunable> tunables = tunables_in(GameSetup{}, Side::Home, tables);
  for (Tunable& tunable : tunables) tunable.value = std::numeric_limits<double>::quiet_NaN();
  files::read_tunables(file, tunables, coverage);
  std::erase_if(tunables, [](const Tunable& tunable) { return std::isnan(tunable.value); });
  return tunables;
}

std::vector<Tunable> read_weights(const files::Yaml& file) {
  return tunables_given(file, of_one_side, files::Coverage::Partial);
}

std::vector<Tunable> read_level_and_weights(const files::Yaml& file) {
  std::vector<Tunable> given = tunables_given(file, of_the_mind, files::Coverage::Partial);
  read_level(file);
  return given;
}

ModeAndTunables read_mode_and_tunables(const files::Yaml& file, const std::string& id, const DataFiles& files) {
  const auto tunables = file.find("tunables");
  return {read_mode(file, id, files), tunables ? read_weights(*tunables) : std::vector<Tunable>{}};
}

// Menus read these from any file that they list.
void check_listing(const files::Yaml& file) {
  if (const auto about = file.find("about")) std::ignore = about->prose();
  if (const auto order = file.find("order")) std::ignore = order->integer(0, 1000);
}

}  // namespace

AnyFileReader::AnyFileReader(const DataFiles& files) : files_{files} {
  for (const DataFile& mode : files.of(FileKind::Mode)) {
    if (!problem_with(mode.path)) sound_modes_.push_back(read_mode(files.read(mode.path), mode.id, files));
  }
  for (const DataFile& file : files.of(FileKind::Formations)) {
    if (!problem_with(file.path)) sound_formations_[file.id] = load_formation(file.id, files);
  }
}

bool AnyFileReader::can_play(const std::map<std::string, std::string>& formations) const {
  return std::ranges::all_of(formations, [this](const auto& choice) {
    const auto mode = std::ranges::find(sound_modes_, choice.first, &Mode::id);
    const auto formation = sound_formations_.find(choice.second);
    return mode != sound_modes_.end() && formation != sound_formations_.end() && suits(formation->second, *mode);
  });
}

// Only in the modes that are sound, so that a damaged mode is not blamed on every team.
TeamInEveryMode AnyFileReader::read_team_in_every_mode(const files::Yaml& file, const std::string& id) const {
  TeamInEveryMode team{read_team_file(file, id, files_)};
  for (const Mode& mode : sound_modes_) team.formations[mode.id] = fielded(team.file, mode, files_).formation_id;
  return team;
}

AnyFile AnyFileReader::read(const fs::path& path, const files::Yaml& file) const {
  if (!file.is_list() && file.entries().empty()) file.fail("there is nothing in this file");
  const FileKind kind = kind_of(path, file);
  const std::string id = path.stem().string();
  if (kind != FileKind::Save && kind != FileKind::Night) check_listing(file);
  switch (kind) {
    case FileKind::Team: return {kind, read_team_in_every_mode(file, id)};
    case FileKind::Formations: return {kind, read_formation(file)};
    case FileKind::Mode: return {kind, read_mode_and_tunables(file, id, files_)};
    case FileKind::Weights: return {kind, read_weights(file)};
    case FileKind::Surface: return {kind, tunables_given(file, of_a_surface, files::Coverage::Whole)};
    case FileKind::Level: return {kind, read_level_and_weights(file)};
    case FileKind::Tuning: return {kind, tunables_given(file, in_tuning_file(id), files::Coverage::Whole)};
    case FileKind::Drill: return {kind, read_drill(file, id, files_)};
    case FileKind::Scenario: return {kind, load_setup({.scenario = file}, files_)};
    case FileKind::Values: return {kind, read_values(file)};
    case FileKind::Modifier: return {kind, read_modifier(file, id, files_)};
    case FileKind::Challenge: return {kind, read_challenge(file, id, files_)};
    case FileKind::Career:
    case FileKind::Night:
    case FileKind::Profiles:
    case FileKind::Save:
    case FileKind::Settings: break;
  }
  return {kind};
}

std::optional<std::string> AnyFileReader::problem_with(const fs::path& path) const {
  try {
    std::ignore = read(path, files_.read(path));
    return std::nullopt;
  } catch (const FileError& error) {
    return error.what();
  }
}

}  // namespace toepoke::catalogue
