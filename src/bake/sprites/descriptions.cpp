#include "bake/sprites/descriptions.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bake/sprites/body.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::bake {
namespace {

constexpr const char* warning =
    "# Written by toepoke-bake from sprites/source/. Edit the poses there, not this file.\n";

BodyPart part_of(Contact contact) {
  switch (contact) {
    case Contact::Boot: return BodyPart::Foot;
    case Contact::Thigh:
    case Contact::Chest: return BodyPart::Body;
    case Contact::Brow: return BodyPart::Head;
    case Contact::Glove:
    case Contact::Gloves: break;
  }
  return BodyPart::Hands;
}

// To the centimetre. Adding zero keeps a minus sign off it.
double metres(double pixels) { return std::round(pixels / pixels_per_metre * 100) / 100 + 0.0; }

std::string point_text(const Pose& pose, Contact contact, Foot foot) {
  const Vec3 point = Body{pose}.point_of(contact, foot);
  return fmt::format("[{:.2f}, {:.2f}, {:.2f}]", metres(point.x), metres(point.y), metres(point.z));
}

std::string clip_text(const PosedClip& clip) {
  std::string text = fmt::format("  {}:\n    use: {}\n", clip.name, name_of(clip.use, clip_use_names));
  if (clip.foot != Foot::Either) text += fmt::format("    foot: {}\n", name_of(clip.foot, foot_names));
  if (clip.contact) {
    text += fmt::format("    part: {}\n    reach: {}\n", name_of(part_of(*clip.contact), body_part_names), clip.reach);
  }
  text += "    frames:\n";
  for (const PosedFrame& frame : clip.frames) {
    text += fmt::format("      - {{ticks: {}", frame.ticks);
    if (frame.touch != TouchRole::None) {
      text += frame.touch == TouchRole::Main ? ", touch: " : ", extra_touch: ";
      text += point_text(frame.pose, *clip.contact, clip.foot);
    }
    text += "}\n";
  }
  return text;
}

const PosedClip& first_for(ClipUse use, const Source& source) {
  return *std::ranges::find(source.clips, use, &PosedClip::use);
}

std::string pixels_text(assets::Pixels pixels) { return fmt::format("[{}, {}]", pixels.x, pixels.y); }

std::string line_of(const assets::SheetPlace& place, std::vector<assets::Pixels> pairs = {}) {
  pairs.insert(pairs.begin(), {place.corner, place.size, place.anchor});
  std::string text;
  for (const assets::Pixels pair : pairs) text += fmt::format("{}{} {}", text.empty() ? "" : "  ", pair.x, pair.y);
  return text;
}

std::string cell_text(const assets::SpriteCell& cell) {
  std::vector<assets::Pixels> pairs{cell.shadow, {cell.head, cell.face}};
  pairs.insert(pairs.end(), cell.heads_at.begin(), cell.heads_at.end());
  if (cell.touch) pairs.push_back(*cell.touch);
  return line_of(cell.body, pairs);
}

}  // namespace

std::string describe_clips(const Source& source) {
  std::vector<std::string> hairstyles(source.heads.hairstyles.size());
  std::ranges::transform(source.heads.hairstyles, hairstyles.begin(), &Head::hairstyle);
  const Pose& holding = first_for(ClipUse::Hold, source).frames.front().pose;

  std::string text = warning;
  text += "# Points are metres forward, left and up from the feet.\n";
  text += fmt::format("stride: {}\n", first_for(ClipUse::Run, source).stride);
  text += fmt::format("hold: {}\n", point_text(holding, Contact::Gloves, Foot::Either));
  text += fmt::format("hairstyles: [{}]\nusual_hairstyles:\n", fmt::join(hairstyles, ", "));
  for (std::size_t gender = 0; gender < gender_names.size(); ++gender)
    text +=
        fmt::format("  {}: [{}]\n", gender_names.at(gender), fmt::join(source.heads.usual_hairstyles.at(gender), ", "));
  text += "clips:\n";
  for (const PosedClip& clip : source.clips) text += clip_text(clip);
  return text;
}

std::string describe_layout(const assets::SpriteLayout& layout, const Source& source) {
  std::string text = warning;
  text += fmt::format("body_sheet_size: {}\n", pixels_text(layout.body_sheet_size));
  text += fmt::format("head_sheet_size: {}\nfaces: {}\n", pixels_text(layout.head_sheet_size), layout.faces);
  text += "# Each turn of the head is pairs of pixels: its corner, size and middle.\nheads:\n";
  for (const assets::SheetPlace& place : layout.heads) text += fmt::format("  - {}\n", line_of(place));
  text += "# Each clip is a list of frames, and each frame a list of views, anticlockwise from east.\n";
  text += "# A view is pairs: the body's corner, size and feet; its shadow; which head and face it has; where each\n";
  text += "# build has its head; and any touch point.\nclips:\n";
  for (std::size_t clip = 0; clip < layout.clips.size(); ++clip) {
    text += fmt::format("  {}:\n", source.clips[clip].name);
    for (const assets::SpriteLayout::Views& views : layout.clips[clip]) {
      for (const assets::SpriteCell& cell : views) {
        text += fmt::format("    {} - {}\n", &cell == views.data() ? '-' : ' ', cell_text(cell));
      }
    }
  }
  return text;
}

}  // namespace toepoke::bake
