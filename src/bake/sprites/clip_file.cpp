#include "bake/sprites/clip_file.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "files/words.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::bake {
namespace {

constexpr auto contact_names = words("boot", "thigh", "chest", "brow", "glove", "gloves");
constexpr auto touch_role_names = words("none", "main", "extra");
constexpr auto head_on_names = words("square", "aside", "diagonal");
constexpr Tick longest_frame = 600;

TouchRole read_touch_role(const files::Yaml& item) {
  const auto touch = item.find("touch");
  return touch ? touch->as<TouchRole>(touch_role_names) : TouchRole::None;
}

PosedFrame read_key_frame(const files::Yaml& item, const PoseReader& poses) {
  const Pose pose = poses.read(item, {"ticks", "touch"});
  return {pose, item["ticks"].integer(1, longest_frame), read_touch_role(item)};
}

// Where a run of in-betweens starts or ends: the template that it names, or else the key frame beside it.
Pose read_end(const files::Yaml& item, std::string_view key, const files::Yaml* beside, const PoseReader& poses) {
  if (const auto name = item.find(key)) return poses.template_named_by(*name);
  if (beside == nullptr || beside->find("in_between")) {
    item.fail(fmt::format("these in-betweens have no pose on one side; name a template with '{}'", key));
  }
  return read_key_frame(*beside, poses).pose;
}

std::vector<PosedFrame> read_frames(const files::Yaml& list, const PoseReader& poses) {
  const std::vector<files::Yaml> items = list.items();
  std::vector<PosedFrame> frames;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const files::Yaml& item = items[at];
    if (!item.find("in_between")) {
      frames.push_back(read_key_frame(item, poses));
      continue;
    }
    item.allow_only({"in_between", "from", "to", "touch"});
    const Pose from = read_end(item, "from", at > 0 ? &items[at - 1] : nullptr, poses);
    const Pose to = read_end(item, "to", at + 1 < items.size() ? &items[at + 1] : nullptr, poses);
    const std::vector<files::Yaml> steps = item["in_between"].items();
    for (std::size_t step = 0; step < steps.size(); ++step) {
      const double fraction = static_cast<double>(step + 1) / static_cast<double>(steps.size() + 1);
      frames.push_back({in_between(from, to, fraction), steps[step].integer(1, longest_frame), read_touch_role(item)});
    }
  }
  if (frames.empty()) list.fail("this clip has no frames; give it at least one");
  return frames;
}

PosedClip read_clip(const files::Yaml& entry, const PoseReader& poses) {
  entry.allow_only({"use", "one_sided", "head_on", "with", "reach", "stride", "frames"});
  PosedClip clip{.name = entry.key(), .use = entry["use"].as<ClipUse>(clip_use_names)};
  clip.frames = read_frames(entry["frames"], poses);
  if (const auto one_sided = entry.find("one_sided"); one_sided && one_sided->boolean()) clip.foot = Foot::Right;
  if (const auto head_on = entry.find("head_on")) clip.head_on = head_on->as<HeadOn>(head_on_names);
  if (clip.use == ClipUse::Run) clip.stride = entry["stride"].number(0.05, 5);

  const auto touches = [](const PosedFrame& frame) { return frame.touch != TouchRole::None; };
  if (entry.find("with") || std::ranges::any_of(clip.frames, touches)) {
    clip.contact = entry["with"].as<Contact>(contact_names);
    clip.reach = entry["reach"].number(0, 1);
    if (std::ranges::count(clip.frames, TouchRole::Main, &PosedFrame::touch) != 1) {
      entry.fail(fmt::format("'{}' should have 'touch: main' on exactly one frame", clip.name));
    }
  }
  return clip;
}

// The pose is mirrored and not the pixels, so the light still falls from the left and a quiff stays on its side.
PosedClip left_twin(PosedClip clip) {
  clip.name += "_left";
  clip.foot = Foot::Left;
  for (PosedFrame& frame : clip.frames) frame.pose = mirrored(frame.pose);
  return clip;
}

}  // namespace

void read_clips(const files::Yaml& file, const PoseReader& poses, std::vector<PosedClip>& clips) {
  for (const files::Yaml& entry : file.entries()) {
    const auto add = [&](PosedClip clip) {
      if (std::ranges::any_of(clips, [&](const PosedClip& other) { return files::same_word(other.name, clip.name); })) {
        entry.fail(fmt::format("there is already a clip called '{}'; rename one", clip.name));
      }
      clips.push_back(std::move(clip));
    };
    add(read_clip(entry, poses));
    if (clips.back().foot == Foot::Right) add(left_twin(clips.back()));
  }
}

}  // namespace toepoke::bake
