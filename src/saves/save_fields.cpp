#include "saves/save_fields.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "files/locations.hpp"
#include "files/words.hpp"
#include "platform/user_files.hpp"

namespace toepoke::saves {

namespace fs = std::filesystem;

int read_version(const files::Yaml& file, int latest, std::string_view what) {
  const files::Yaml version = file["version"];
  if (files::parse_number(version.text()) > latest)
    version.fail(fmt::format("this {} was saved by a newer Toepoke; update the game to go on with it", what));
  return version.integer(1, latest);
}

void require_whole(const files::Yaml& file) {
  if (!file.find("whole") || !file["whole"].boolean())
    file.fail("this file is cut short; it should end with 'whole: true'");
}

std::uint64_t read_seed(const files::Yaml& value) {
  constexpr double highest = 0x1p53;  // that a double holds exactly
  return static_cast<std::uint64_t>(value.number(0, highest));
}

int read_total(const files::Yaml& value, int largest) {
  return std::min(value.integer(0, std::numeric_limits<int>::max()), largest);
}

int read_balance(const files::Yaml& value) {
  constexpr int any = std::numeric_limits<int>::max();
  return std::clamp(value.integer(-any, any), -largest_total, largest_total);
}

BySide<int> read_score(const files::Yaml& pair) {
  constexpr int most_goals = 9999;
  const std::vector<files::Yaml> goals = pair.items();
  if (goals.size() != 2) pair.fail("a score has two numbers, as in [2, 1]");
  return {goals[0].integer(0, most_goals), goals[1].integer(0, most_goals)};
}

files::YamlValue yaml_of(BySide<int> score) { return std::array{score.home, score.away}; }

Fitness read_fitness(const files::Yaml& list) {
  constexpr int most = 100;
  const std::vector<files::Yaml> counts = list.items();
  if (counts.size() != 4) list.fail("fitness is tiredness, injury, ban and yellow cards, as in [20, 0, 0, 1]");
  return {read_total(counts[0], most), read_total(counts[1], most), read_total(counts[2], most),
          read_total(counts[3], most)};
}

files::YamlValue yaml_of(const Fitness& fitness) {
  return std::array{fitness.tiredness, fitness.injured_for, fitness.banned_for, fitness.yellows};
}

void add_result(files::YamlValue& map, const Result& result) {
  map.add("goals", yaml_of(result.goals));
  if (result.extra_time) map.add("extra_time", true);
  if (result.penalties) map.add("penalties", yaml_of(*result.penalties));
  map.add("scorers", files::YamlValue::map({{"home", result.scorers.home}, {"away", result.scorers.away}}));
}

Result read_result(const files::Yaml& map, bool needs_a_winner,
                   const std::function<FootballerId(Side, const files::Yaml&)>& scorer_named_by) {
  Result result{.goals = read_score(map["goals"])};
  if (const auto value = map.find("extra_time")) result.extra_time = value->boolean();
  if (const auto value = map.find("penalties")) result.penalties = read_score(*value);
  if (needs_a_winner && !result.winner()) map.fail("a knockout tie needs a winner; give its 'penalties'");
  map["scorers"].allow_only(side_names);
  for (const Side side : both_sides) {
    for (const files::Yaml& id : map["scorers"][name_of(side, side_names)].items())
      result.scorers[side].push_back(scorer_named_by(side, id));
  }
  return result;
}

fs::path folder_of(catalogue::FileKind kind) { return platform::user_data_folder() / catalogue::folder_for(kind); }

std::vector<fs::path> saves_of(catalogue::FileKind kind) {
  std::vector<fs::path> paths = files::yaml_files_in(folder_of(kind));
  std::error_code gone;
  std::ranges::stable_sort(paths, std::greater{},
                           [&](const fs::path& path) { return fs::last_write_time(path, gone); });
  return paths;
}

}  // namespace toepoke::saves
