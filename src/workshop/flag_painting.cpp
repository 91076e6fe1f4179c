#include "workshop/flag_painting.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/ranges.h>

#include "files/letters.hpp"
#include "files/words.hpp"

namespace toepoke::workshop {
namespace {

constexpr int width = Flag::most_columns;
constexpr int height = Flag::most_rows;

// In half dots from the middle, so that a design can be the same on both sides.
int across(Dot dot) { return std::abs(2 * dot.x + 1 - width); }
int down(Dot dot) { return std::abs(2 * dot.y + 1 - height); }

// 0 outside a shield, 1 on its rim and 2 within.
int shield(Dot dot) {
  constexpr std::array<int, height> half_widths{0, 9, 9, 9, 9, 9, 9, 7, 7, 5, 3, 0};
  const auto inside = [&](int y, int margin) { return across(dot) + margin <= half_widths.at(y); };
  if (!inside(dot.y, 0)) return 0;
  return inside(dot.y, 2) && inside(dot.y - 1, 0) && inside(dot.y + 1, 0) ? 2 : 1;
}

// A field of the first colour, edged or halved with the others.
int rimmed(int distance, int core, int rim) {
  if (distance > rim) return 0;
  return distance > core ? 2 : 1;
}

struct Design {
  std::string_view name;
  int (*ink_at)(Dot);
};

constexpr auto designs = std::to_array<Design>({
    {"Bands", [](Dot dot) { return dot.y * 3 / height; }},
    {"Tricolour", [](Dot dot) { return dot.x * 3 / width; }},
    {"Cross", [](Dot dot) { return rimmed(std::min(across(dot), down(dot)), 1, 3); }},
    {"Saltire", [](Dot dot) { return rimmed(std::abs(2 * across(dot) - 3 * down(dot)), 4, 9); }},
    {"Sash", [](Dot dot) { return rimmed(std::abs(2 * dot.x + 3 * dot.y - 33), 4, 7); }},
    {"Quarters", [](Dot dot) { return (dot.x * 2 / width + dot.y * 2 / height) % 2; }},
    {"Checks", [](Dot dot) { return (dot.x / 3 + dot.y / 3) % 2; }},
    {"Arrow", [](Dot dot) { return 2 * dot.x + down(dot) < 14 ? 2 : dot.y * 2 / height; }},
    {"Roundel", [](Dot dot) { return rimmed(across(dot) * across(dot) + down(dot) * down(dot), 36, 90); }},
    {"Diamond", [](Dot dot) { return rimmed(2 * across(dot) + 3 * down(dot), 18, 30); }},
    {"Crest", shield},
    {"Striped crest", [](Dot dot) { return shield(dot) == 2 && across(dot) % 4 == 3 ? 1 : shield(dot); }},
    {"Halved crest", [](Dot dot) { return shield(dot) == 0 ? 0 : 1 + dot.x * 2 / width; }},
    {"Chevron crest",
     [](Dot dot) { return shield(dot) == 2 && std::abs(2 * dot.y - across(dot) - 8) < 3 ? 1 : shield(dot); }},
});

std::vector<std::string> rows_of(const Design& design) {
  std::vector<std::string> rows(height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) rows[y] += static_cast<char>('a' + design.ink_at({x, y}));
  }
  return rows;
}

// A letter for each dot.
using Grid = std::vector<std::vector<std::string>>;

Grid grid_of(const FlagDrawing& flag) {
  Grid grid(height);
  for (int y = 0; y < height; ++y) {
    const std::vector<std::string_view> row = files::letters_of(flag.rows[y * flag.rows.size() / height]);
    for (int x = 0; x < width; ++x) grid[y].emplace_back(row[x * row.size() / width]);
  }
  return grid;
}

void redraw(FlagDrawing& flag, const Grid& grid) {
  flag.rows.clear();
  for (const std::vector<std::string>& row : grid) flag.rows.push_back(fmt::to_string(fmt::join(row, "")));
}

auto ink_with(const FlagDrawing& flag, std::string FlagDrawing::Ink::* part, std::string_view value) {
  return std::ranges::find_if(flag.inks,
                              [&](const FlagDrawing::Ink& ink) { return files::same_word(ink.*part, value); });
}

// A new one is the colour's initial, if that is free.
std::string letter_for(const std::string& colour, FlagDrawing& flag) {
  if (const auto known = ink_with(flag, &FlagDrawing::Ink::colour, colour); known != flag.inks.end())
    return known->letter;
  constexpr char32_t more_letters = U'\u4e00';  // thousands in a row, and none with a capital
  std::string letter = colour.substr(0, 1);
  for (char32_t next = U'a'; ink_with(flag, &FlagDrawing::Ink::letter, letter) != flag.inks.end();) {
    letter = files::utf8_of(next);
    next = next == U'z' ? more_letters : next + 1;
  }
  flag.inks.push_back({letter, colour});
  return letter;
}

}  // namespace

std::vector<std::string_view> design_names() {
  std::vector<std::string_view> names(designs.size());
  std::ranges::transform(designs, names.begin(), &Design::name);
  return names;
}

FlagDrawing design(int number, const std::array<std::string, colours_in_a_design>& colours) {
  return {{{"a", colours[0]}, {"b", colours[1]}, {"c", colours[2]}}, rows_of(designs.at(number))};
}

std::optional<int> design_of(const FlagDrawing& flag) {
  const auto* const found = std::ranges::find(designs, flag.rows, rows_of);
  return found == designs.end() ? std::nullopt : std::optional{static_cast<int>(found - designs.begin())};
}

FlagDrawing flag_from(const catalogue::KitColours& kit) {
  const std::string& band = kit.pattern == Pattern::Plain ? kit.trim : kit.second;
  return design(0, {kit.shirt, band.empty() ? kit.shirt : band, kit.shirt});
}

Flag colours_of(const FlagDrawing& flag, const assets::RampSet& cloth) {
  Flag colours;
  for (const std::vector<std::string>& row : grid_of(flag)) {
    std::vector<Colour>& dots = colours.rows.emplace_back();
    for (const std::string& letter : row)
      dots.push_back(cloth.named(ink_with(flag, &FlagDrawing::Ink::letter, letter)->colour).mid);
  }
  return colours;
}

void paint(FlagDrawing& flag, Dot dot, const std::string& colour) {
  Grid grid = grid_of(flag);
  grid[dot.y][dot.x] = letter_for(colour, flag);
  redraw(flag, grid);
}

void fill(FlagDrawing& flag, Dot dot, const std::string& colour) {
  Grid grid = grid_of(flag);
  const std::string letter = letter_for(colour, flag);
  const auto colour_at = [&](Dot at) { return ink_with(flag, &FlagDrawing::Ink::letter, grid[at.y][at.x])->colour; };
  const std::string old = colour_at(dot);
  if (files::same_word(old, colour)) return;
  for (std::vector<Dot> edge{dot}; !edge.empty();) {
    const auto [x, y] = edge.back();
    edge.pop_back();
    if (x < 0 || x >= width || y < 0 || y >= height || !files::same_word(colour_at({x, y}), old)) continue;
    grid[y][x] = letter;
    edge.insert(edge.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
  }
  redraw(flag, grid);
}

}  // namespace toepoke::workshop
