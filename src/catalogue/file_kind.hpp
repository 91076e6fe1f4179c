// Tells what sort of file a piece of YAML is meant to be.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>

#include "core/names.hpp"
#include "files/yaml.hpp"

namespace toepoke::catalogue {

enum class FileKind : std::uint8_t {
  Team,
  Formations,
  Mode,
  Weights,
  Surface,
  Level,
  Drill,
  Tuning,
  Save,
  Scenario,
  Values,
  Modifier,
  Night,
  Profiles,
  Career,
  Challenge,
  Settings
};
inline constexpr auto file_kind_names = names_of<FileKind>({{FileKind::Team, "team"},
                                                            {FileKind::Formations, "formation"},
                                                            {FileKind::Mode, "mode"},
                                                            {FileKind::Weights, "weights"},
                                                            {FileKind::Surface, "surface"},
                                                            {FileKind::Level, "level"},
                                                            {FileKind::Drill, "drill"},
                                                            {FileKind::Tuning, "tuning"},
                                                            {FileKind::Save, "competition"},
                                                            {FileKind::Scenario, "scenario"},
                                                            {FileKind::Values, "value model"},
                                                            {FileKind::Modifier, "modifier"},
                                                            {FileKind::Night, "night"},
                                                            {FileKind::Profiles, "profiles"},
                                                            {FileKind::Career, "career"},
                                                            {FileKind::Challenge, "challenge"},
                                                            {FileKind::Settings, "settings"}});

// Those that the game picks up from a person's data folder.
inline constexpr std::array moddable_kinds{FileKind::Formations, FileKind::Surface,  FileKind::Mode,
                                           FileKind::Team,       FileKind::Level,    FileKind::Weights,
                                           FileKind::Drill,      FileKind::Scenario, FileKind::Values,
                                           FileKind::Modifier,   FileKind::Challenge};

// As in "teams".
std::string_view folder_for(FileKind kind);

// By its keys, even misspelt ones. What looks like nothing else is taken for weights. Throws FileError.
FileKind kind_by_keys(const files::Yaml& file);

// By its folder if that is named for a kind, and otherwise by its keys.
FileKind kind_of(const std::filesystem::path& path, const files::Yaml& file);

}  // namespace toepoke::catalogue
