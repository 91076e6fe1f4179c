#include "assets/sprite_layout_file.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

namespace toepoke::assets {
namespace {

constexpr int largest_sheet = 8192;
constexpr int largest_picture = 100;
constexpr const char* rebake_hint = "run toepoke-bake to make the sprites again";

Pixels read_pixels(const files::Yaml& value, Pixels lowest, Pixels highest) {
  const auto pair = value.items();
  if (pair.size() != 2) value.fail(fmt::format("'{}' should have two numbers; {}", value.key(), rebake_hint));
  return {pair[0].integer(lowest.x, highest.x), pair[1].integer(lowest.y, highest.y)};
}

[[noreturn]] void refuse_place(const files::Yaml& item) {
  item.fail(fmt::format("this is not the place of a picture on the sheet; {}", rebake_hint));
}

// One line of numbers, which starts with a place on the sheet. As a map of lists, the thousands of them took a tenth of
// a second to parse.
std::vector<Pixels> read_pairs(const files::Yaml& item, std::size_t fewest, Pixels sheet_size) {
  std::istringstream line{item.text()};
  std::vector<Pixels> pairs;
  for (Pixels pair; line >> pair.x >> pair.y;) pairs.push_back(pair);
  if (!line.eof() || pairs.size() < fewest) refuse_place(item);

  const Area on_sheet{.end = sheet_size + Pixels{1, 1}};
  const auto is_near = [](Pixels pair) { return Area{}.grown_by(largest_picture).holds(pair); };
  if (!on_sheet.holds(pairs[0]) || !on_sheet.holds(pairs[1]) || !on_sheet.holds(pairs[0] + pairs[1]) ||
      !std::all_of(pairs.begin() + 1, pairs.end(), is_near)) {
    refuse_place(item);
  }
  return pairs;
}

SpriteCell read_cell(const files::Yaml& item, const SpriteLayout& layout) {
  constexpr std::size_t before_heads = 5;
  constexpr std::size_t before_touch = before_heads + build_names.size();
  const std::vector<Pixels> pairs = read_pairs(item, before_touch, layout.body_sheet_size);
  const Area heads_and_faces{.end = {static_cast<int>(layout.heads.size()), layout.faces}};
  if (pairs.size() > before_touch + 1 || !heads_and_faces.holds(pairs[4])) refuse_place(item);

  SpriteCell cell{.body = {pairs[0], pairs[1], pairs[2]}, .shadow = pairs[3], .head = pairs[4].x, .face = pairs[4].y};
  std::copy_n(pairs.begin() + before_heads, cell.heads_at.size(), cell.heads_at.begin());
  if (pairs.size() > before_touch) cell.touch = pairs.back();
  return cell;
}

SpriteLayout::Frames read_frames(const files::Yaml& entry, const Clip& clip, const SpriteLayout& layout) {
  SpriteLayout::Frames frames;
  for (const files::Yaml& frame : entry.items()) {
    SpriteLayout::Views& views = frames.emplace_back();
    for (const files::Yaml& item : frame.items()) views.push_back(read_cell(item, layout));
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

std::filesystem::path body_sheet_path(const std::filesystem::path& sprites, Dress dress, Build build) {
  return sprites / "players" / fmt::format("{}-{}.png", name_of(dress, dress_names), name_of(build, build_names));
}

std::filesystem::path head_sheet_path(const std::filesystem::path& sprites, std::string_view hairstyle,
                                      Headwear headwear) {
  const std::filesystem::path folder = sprites / "players" / "heads";
  const std::string_view worn = name_of(headwear, headwear_names);
  if (hides_hair(headwear)) return folder / fmt::format("{}.png", worn);
  return folder / fmt::format("{}-{}.png", hairstyle, worn);
}

std::filesystem::path face_sheet_path(const std::filesystem::path& sprites) {
  return sprites / "players" / "faces.png";
}

std::filesystem::path glasses_sheet_path(const std::filesystem::path& sprites) {
  return sprites / "players" / "glasses.png";
}

SpriteLayout read_sprite_layout(const files::Yaml& file, const Sheet& sheet) {
  file.allow_only({"body_sheet_size", "head_sheet_size", "faces", "heads", "clips"});
  const auto size_of = [&](std::string_view key) {
    return read_pixels(file[key], {1, 1}, {largest_sheet, largest_sheet});
  };
  SpriteLayout layout{size_of("body_sheet_size"), size_of("head_sheet_size"),
                      file["faces"].integer(1, largest_picture)};
  for (const files::Yaml& item : file["heads"].items()) {
    const std::vector<Pixels> pairs = read_pairs(item, 3, layout.head_sheet_size);
    layout.heads.push_back({pairs[0], pairs[1], pairs[2]});
  }
  const files::Yaml clips = file["clips"];
  for (const Clip& clip : sheet.clips) layout.clips.push_back(read_frames(clips[clip.name], clip, layout));
  return layout;
}

}  // namespace toepoke::assets
