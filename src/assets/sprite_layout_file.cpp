#include "assets/sprite_layout_file.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

namespace toepoke::assets {
namespace {

constexpr int largest_sheet = 8192;
constexpr const char* rebake_hint = "run toepoke-bake to make the sprites again";

Pixels read_pixels(const files::Yaml& value, Pixels lowest, Pixels highest) {
  const auto pair = value.items();
  if (pair.size() != 2) value.fail(fmt::format("'{}' should have two numbers; {}", value.key(), rebake_hint));
  return {pair[0].integer(lowest.x, highest.x), pair[1].integer(lowest.y, highest.y)};
}

// One line of numbers. As a map of lists, the thousands of them took a tenth of a second to parse.
SpriteCell read_cell(const files::Yaml& item, Pixels sheet_size) {
  std::istringstream line{item.text()};
  std::vector<Pixels> pairs;
  for (Pixels pair; line >> pair.x >> pair.y;) pairs.push_back(pair);
  const auto fits = [&](Pixels pair) {
    return pair.x >= -sheet_size.x && pair.x <= sheet_size.x && pair.y >= -sheet_size.y && pair.y <= sheet_size.y;
  };
  if (!line.eof() || pairs.size() < 4 || pairs.size() > 5 || !std::ranges::all_of(pairs, fits) ||
      !fits(pairs[0] + pairs[1])) {
    item.fail(fmt::format("this is not the place of a picture on the sheet; {}", rebake_hint));
  }
  return {pairs[0], pairs[1], pairs[2], pairs[3], pairs.size() > 4 ? std::optional{pairs[4]} : std::nullopt};
}

SpriteLayout::Frames read_frames(const files::Yaml& entry, const Clip& clip, Pixels sheet_size) {
  SpriteLayout::Frames frames;
  for (const files::Yaml& frame : entry.items()) {
    SpriteLayout::Views& views = frames.emplace_back();
    for (const files::Yaml& item : frame.items()) views.push_back(read_cell(item, sheet_size));
    if (views.size() != facing_count && views.size() != leaning_view_count) {
      frame.fail(fmt::format("this frame has {} views; {}", views.size(), rebake_hint));
    }
  }
  if (frames.size() != clip.frames.size()) {
    entry.fail(fmt::format("'{}' has {} frames here and {} in players.yaml; {}", clip.name, frames.size(),
                           clip.frames.size(), rebake_hint));
  }
  return frames;
}

}  // namespace

std::filesystem::path sprite_layout_path(const std::filesystem::path& sprites) {
  return sprites / "players" / "layout.yaml";
}

std::filesystem::path sprite_sheet_path(const std::filesystem::path& sprites, Build build, std::string_view hairstyle) {
  return sprites / "players" / fmt::format("{}-{}.png", name_of(build, build_names), hairstyle);
}

SpriteLayout read_sprite_layout(const files::Yaml& file, const Sheet& sheet) {
  file.allow_only({"sheet_size", "clips"});
  SpriteLayout layout{.sheet_size = read_pixels(file["sheet_size"], {1, 1}, {largest_sheet, largest_sheet})};
  const files::Yaml clips = file["clips"];
  for (const Clip& clip : sheet.clips) layout.clips.push_back(read_frames(clips[clip.name], clip, layout.sheet_size));
  return layout;
}

}  // namespace toepoke::assets
