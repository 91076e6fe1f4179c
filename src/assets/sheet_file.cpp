#include "assets/sheet_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "files/locations.hpp"

namespace toepoke::assets {
namespace {

constexpr double longest_limb = 4;  // m
constexpr Tick longest_frame = 600;

bool has_touch_points(ClipUse use) {
  using enum ClipUse;
  constexpr std::array uses{Dribble, Dodge, Trap,  Kick,   DivingHeader, Poke, Slide,
                            Catch,   Dive,  Throw, HoldUp, ThrowIn,      Book};
  return std::ranges::find(uses, use) != uses.end();
}

Clip read_clip(const files::Yaml& entry) {
  entry.allow_only({"use", "part", "foot", "reach", "frames"});
  Clip clip{.name = entry.key(), .use = entry["use"].as<ClipUse>(clip_use_names)};
  if (const auto foot = entry.find("foot")) clip.foot = foot->as<Foot>(foot_names);

  int main_touches = 0;
  for (const files::Yaml& item : entry["frames"].items()) {
    item.allow_only({"ticks", "touch", "extra_touch"});
    Frame frame{.ticks = item["ticks"].integer(1, longest_frame)};
    if (const auto extra = item.find("extra_touch")) frame.touch = extra->vec3(longest_limb);
    if (const auto touch = item.find("touch")) {
      frame.touch = touch->vec3(longest_limb);
      clip.main_frame = static_cast<int>(clip.frames.size());
      ++main_touches;
    }
    clip.frames.push_back(frame);
  }
  if (clip.frames.empty()) entry.fail(fmt::format("'{}' has no frames; give it at least one", clip.name));

  if (has_touch_points(clip.use)) {
    if (main_touches != 1) entry.fail(fmt::format("'{}' should have 'touch' on exactly one frame", clip.name));
    clip.part = entry["part"].as<BodyPart>(body_part_names);
    clip.reach = entry["reach"].number(0, 1);
  } else if (std::ranges::any_of(clip.frames, [](const Frame& frame) { return frame.touch.has_value(); })) {
    entry.fail(fmt::format("a '{}' clip cannot touch the ball; remove its touch", entry["use"].text()));
  }
  return clip;
}

std::vector<std::string> read_hairstyles(const files::Yaml& list) {
  std::vector<std::string> names;
  for (const files::Yaml& style : list.items()) names.push_back(style.text());
  if (names.empty()) list.fail(fmt::format("'{}' lists no hairstyles; give it at least one", list.key()));
  return names;
}

}  // namespace

Sheet read_sheet(const files::Yaml& file) {
  file.allow_only({"stride", "hold", "hairstyles", "usual_hairstyles", "clips"});
  Sheet sheet{.stride = file["stride"].number(0.05, 5), .hold = file["hold"].vec3(longest_limb)};
  sheet.hairstyles = read_hairstyles(file["hairstyles"]);
  sheet.usual_hairstyles.fill(sheet.hairstyles);
  if (const auto usual = file.find("usual_hairstyles")) {
    usual->allow_only(gender_names);
    for (std::size_t gender = 0; gender < gender_names.size(); ++gender)
      sheet.usual_hairstyles.at(gender) = read_hairstyles((*usual)[gender_names.at(gender)]);
  }
  for (const files::Yaml& entry : file["clips"].entries()) sheet.clips.push_back(read_clip(entry));

  for (std::size_t use = 0; use < clip_use_names.size(); ++use) {
    if (std::ranges::count(sheet.clips, static_cast<ClipUse>(use), &Clip::use) > 0) continue;
    file["clips"].fail(fmt::format("no clip has 'use: {}'; add one", clip_use_names.at(use)));
  }
  return sheet;
}

Sheet load_sheet() { return read_sheet(files::Yaml::load(files::game_root() / "sprites" / "players.yaml")); }

}  // namespace toepoke::assets
