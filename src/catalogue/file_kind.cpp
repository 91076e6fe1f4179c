#include "catalogue/file_kind.hpp"

#include <algorithm>

#include "ai/tuning.hpp"
#include "files/locations.hpp"
#include "files/words.hpp"

namespace toepoke::catalogue {
namespace {

constexpr auto folders = names_of<FileKind>({{FileKind::Team, "teams"},
                                             {FileKind::Formations, "formations"},
                                             {FileKind::Mode, "modes"},
                                             {FileKind::Weights, "weights"},
                                             {FileKind::Surface, "surfaces"},
                                             {FileKind::Level, "levels"},
                                             {FileKind::Drill, "drills"},
                                             {FileKind::Tuning, "tuning"},
                                             {FileKind::Save, "competitions"},
                                             {FileKind::Scenario, "scenarios"},
                                             {FileKind::Values, "values"},
                                             {FileKind::Modifier, "modifiers"},
                                             {FileKind::Night, "nights"},
                                             {FileKind::Profiles, "profiles"},
                                             {FileKind::Career, "careers"},
                                             {FileKind::Challenge, "challenges"},
                                             {FileKind::Settings, ""}});

struct Telltale {
  FileKind kind;
  std::vector<std::string_view> keys;
};

bool is_a_section_of_weights(const std::string& key) {
  return std::ranges::any_of(tunables_of(AiTuning{}), [&](const Tunable& tunable) {
    return std::string_view{tunable.path}.starts_with(key + '.');
  });
}

}  // namespace

std::string_view folder_for(FileKind kind) { return name_of(kind, folders); }

FileKind kind_by_keys(const files::Yaml& file) {
  // Where two kinds do as well, the earlier is meant.
  static const std::array<Telltale, 14> telltales{{
      {FileKind::Save, {"version", "competition", "results", "entrants"}},
      {FileKind::Drill, {"name", "lesson", "skill", "aim", "tries"}},
      {FileKind::Team, {"name", "short_name", "kit", "keeper_kit", "players"}},
      {FileKind::Surface, {"ball"}},
      {FileKind::Scenario, {"seconds", "mode", "ball", "restart", "players", "pads"}},
      {FileKind::Formations, {"name", "spots"}},
      {FileKind::Mode, {"team_size", "formation", "pitch", "area", "venue"}},
      {FileKind::Settings, {"version", "volume", "seats"}},
      {FileKind::Values, {"version", "features", "scores", "concedes", "chances"}},
      {FileKind::Modifier, {"name", "scale", "sizes", "rules", "look", "sounds"}},
      {FileKind::Night, {"version", "night", "matches", "people"}},
      {FileKind::Profiles, {"version", "profiles", "pairs"}},
      {FileKind::Career, {"version", "career", "clubs", "season", "results"}},
      {FileKind::Challenge, {"name", "aim", "stars", "scenario"}},
  }};
  // Sections of weights are left out, since `traits` would pass for a misspelling of another kind's key.
  std::vector<files::Yaml> entries = file.entries();
  std::erase_if(entries, [](const files::Yaml& entry) { return is_a_section_of_weights(entry.key()); });
  const auto likeness = [&](const Telltale& telltale) {
    return std::ranges::count_if(telltale.keys, [&](std::string_view key) {
      return std::ranges::any_of(entries,
                                 [&](const files::Yaml& entry) { return files::is_slip_for(entry.key(), key); });
    });
  };
  const Telltale& best = *std::ranges::max_element(telltales, {}, likeness);
  return likeness(best) > 0 ? best.kind : FileKind::Weights;
}

FileKind kind_of(const std::filesystem::path& path, const files::Yaml& file) {
  const auto own = files::own_folder();
  if (own && path.parent_path().parent_path() == *own / folder_for(FileKind::Team)) return FileKind::Team;
  const std::string folder = path.parent_path().filename().string();
  const auto place = folder.empty() ? std::nullopt : files::place_among(folder, folders);
  return place ? static_cast<FileKind>(*place) : kind_by_keys(file);
}

}  // namespace toepoke::catalogue
