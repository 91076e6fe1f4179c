#include "content/sprite_layout_file.hpp"

#include <fmt/core.h>

namespace toepoke {
namespace {

constexpr int largest_sheet = 8192;
constexpr const char* rebake_hint = "run toepoke-bake to make the sprites again";

Pixels read_pixels(const Yaml& value, Pixels lowest, Pixels highest) {
  const auto pair = value.items();
  if (pair.size() != 2) value.fail(fmt::format("'{}' should have two numbers; {}", value.key(), rebake_hint));
  return {pair[0].integer(lowest.x, highest.x), pair[1].integer(lowest.y, highest.y)};
}

SpriteCell read_cell(const Yaml& item, Pixels sheet_size) {
  item.allow_only({"at", "size", "feet", "shadow", "touch"});
  const Pixels least = Pixels{} - sheet_size;
  SpriteCell cell{.corner = read_pixels(item["at"], {}, sheet_size)};
  cell.size = read_pixels(item["size"], {}, sheet_size - cell.corner);
  cell.feet = read_pixels(item["feet"], least, sheet_size);
  cell.shadow = read_pixels(item["shadow"], {}, sheet_size);
  if (const auto touch = item.find("touch")) cell.touch = read_pixels(*touch, least, sheet_size);
  return cell;
}

SpriteLayout::Frames read_frames(const Yaml& entry, const Clip& clip, Pixels sheet_size) {
  SpriteLayout::Frames frames;
  for (const Yaml& frame : entry.items()) {
    SpriteLayout::Views& views = frames.emplace_back();
    for (const Yaml& item : frame.items()) views.push_back(read_cell(item, sheet_size));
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

SpriteLayout read_sprite_layout(const Yaml& file, const Sheet& sheet) {
  file.allow_only({"sheet_size", "clips"});
  SpriteLayout layout{.sheet_size = read_pixels(file["sheet_size"], {1, 1}, {largest_sheet, largest_sheet})};
  const Yaml clips = file["clips"];
  for (const Clip& clip : sheet.clips) layout.clips.push_back(read_frames(clips[clip.name], clip, layout.sheet_size));
  return layout;
}

}  // namespace toepoke
