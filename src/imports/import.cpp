#include "imports/import.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "catalogue/formation_file.hpp"
#include "catalogue/own_file.hpp"
#include "catalogue/team_file.hpp"
#include "core/file_error.hpp"
#include "files/letters.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "files/yaml_writer.hpp"
#include "imports/swos_files.hpp"
#include "imports/team_text.hpp"
#include "imports/ysoccer_team.hpp"
#include "platform/user_files.hpp"

namespace toepoke::imports {
namespace {

namespace fs = std::filesystem;
using catalogue::FileKind;

enum class Format : std::uint8_t { SwosTeams, SwosTactic, YSoccer };

std::optional<Format> format_by_name(const fs::path& file) {
  const std::string extension = file.extension().string();
  const auto is_a_digit = [](unsigned char byte) { return std::isdigit(byte) != 0; };
  if (files::same_word(extension, ".json")) return Format::YSoccer;
  if (files::same_word(extension, ".tac")) return Format::SwosTactic;
  const bool numbered = extension.size() == 4 && std::all_of(extension.begin() + 1, extension.end(), is_a_digit);
  return numbered && files::small_letters(file.stem().string()).starts_with("team") ? std::optional{Format::SwosTeams}
                                                                                    : std::nullopt;
}

Format format_of(std::string_view bytes, const fs::path& file) {
  if (const std::optional<Format> format = format_by_name(file)) return *format;
  const std::size_t first = bytes.find_first_not_of(" \t\r\n\xef\xbb\xbf");
  if (first != std::string_view::npos && bytes[first] == '{') return Format::YSoccer;
  // No file has 256 teams, so its count begins with a NUL.
  if (bytes.starts_with('\0')) return Format::SwosTeams;
  if (bytes.size() == swos_tactic_bytes && bytes.find('\0') != std::string_view::npos) return Format::SwosTactic;
  throw FileError{file.string() + ": it is not a SWOS TEAM.nnn or .TAC file, or a YSoccer team's JSON"};
}

Import formation_from(const SwosTactic& tactic, const fs::path& file) {
  const std::string name = tidied_name(tactic.name);
  return {.kind = FileKind::Formations,
          .name = name.empty() ? tidied_name(file.stem().string()) : name,
          .yaml = catalogue::formation_text({.spots = tactic.formation}),
          .invented = {"roles, from how far forward each player stands"}};
}

}  // namespace

bool may_be_importable(const fs::path& file) { return format_by_name(file).has_value(); }

std::vector<Import> convert(const std::string& bytes, const fs::path& file, const catalogue::DataFiles& files) {
  const std::string name = file.string();
  const Format format = format_of(bytes, file);
  if (format == Format::SwosTactic) {
    const Import formation = formation_from(read_swos_tactic(bytes, name), file);
    std::ignore = catalogue::read_formation(files::Yaml::parse(formation.yaml, name + ", as a formation"));
    return {formation};
  }
  const std::vector<ForeignTeam> teams = format == Format::SwosTeams
                                             ? read_swos_teams(bytes, name)
                                             : std::vector{read_ysoccer_team(files::decoded_text(bytes, name), name)};
  std::vector<Import> imports;
  std::set<std::string> short_names;
  for (const ForeignTeam& team : teams) {
    TeamText text = team_text(team, short_names, files);
    std::ignore = catalogue::read_team_file(files::Yaml::parse(text.yaml, name + ", as " + text.name), "", files);
    imports.push_back({FileKind::Team, std::move(text.name), std::move(text.yaml), std::move(text.invented)});
  }
  return imports;
}

Saved save(const Import& converted) {
  const fs::path folder = platform::user_data_folder() / catalogue::folder_for(converted.kind);
  const std::string stem = catalogue::file_name_for(converted.name);
  // Looks for an earlier import of it under each name that `save_new_file` would have given.
  for (int copy = 1;; ++copy) {
    const fs::path path = folder / (copy == 1 ? stem + ".yaml" : fmt::format("{}-{}.yaml", stem, copy));
    std::error_code unreachable;
    if (!fs::is_regular_file(path, unreachable)) break;
    if (fs::file_size(path, unreachable) == converted.yaml.size() && files::read_bytes(path) == converted.yaml)
      return {path, true};
  }
  return {platform::save_new_file(folder / (stem + ".yaml"), converted.yaml)};
}

}  // namespace toepoke::imports
