// What the kinds of save have in common. The readers throw FileError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "catalogue/file_kind.hpp"
#include "competition/fitness.hpp"
#include "files/yaml.hpp"
#include "files/yaml_writer.hpp"
#include "match/side.hpp"

namespace toepoke::saves {

// `what` is saved in it, as in "competition".
int read_version(const files::Yaml& file, int latest, std::string_view what);
std::uint64_t read_seed(const files::Yaml& value);

// For a number that play adds to, such as goals or money. A larger one is cut down and not refused, or a save at the
// limit would open, be played on, and never open again. It also leaves room to add many of them up.
constexpr int largest_total = 999'999;
int read_total(const files::Yaml& value, int largest = largest_total);
int read_balance(const files::Yaml& value);  // it may be less than 0

// `whole: true` is written last, so that a file that is cut short cannot pass for a save.
void require_whole(const files::Yaml& file);

BySide<int> read_score(const files::Yaml& pair);
files::YamlValue yaml_of(BySide<int> score);

// Tiredness, rounds injured, matches banned and yellow cards.
Fitness read_fitness(const files::Yaml& list);
files::YamlValue yaml_of(const Fitness& fitness);

// Goals, extra time, penalties and the scorers' ids, among the other keys of a map.
void add_result(files::YamlValue& map, const Result& result);
Result read_result(const files::Yaml& map, bool needs_a_winner,
                   const std::function<FootballerId(Side, const files::Yaml&)>& scorer_named_by);

template <class Items, class Write>
std::vector<files::YamlValue> each_of(const Items& items, const Write& write) {
  std::vector<files::YamlValue> values;
  values.reserve(items.size());
  for (const auto& item : items) values.push_back(write(item));
  return values;
}

template <class Read>
auto each_in(const files::Yaml& list, const Read& read) {
  std::vector<decltype(read(list))> items;
  for (const files::Yaml& item : list.items()) items.push_back(read(item));
  return items;
}

std::filesystem::path folder_of(catalogue::FileKind kind);
// The last played first.
std::vector<std::filesystem::path> saves_of(catalogue::FileKind kind);

}  // namespace toepoke::saves
