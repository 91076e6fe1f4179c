#include "bake/sprites/atlas.hpp"

#include <algorithm>
#include <array>
#include <future>
#include <iterator>

#include "bake/sprites/packing.hpp"
#include "bake/sprites/portrait.hpp"

namespace toepoke::bake {
namespace {

constexpr int sheet_width = 2048;
constexpr std::array builds{assets::Build::Outfield, assets::Build::Keeper};

// One view of one subject. It takes the same place on every sheet, so that is as large as its largest picture.
struct Slot {
  Subject subject;
  assets::FigureView view = assets::FigureView::East;
  std::vector<Picture> pictures;  // one for each sheet
  Area area;
};

auto find_slot(const std::vector<Slot>& slots, const Subject& subject) {
  return std::ranges::find(slots, subject, &Slot::subject);
}

Slot draw_slot(const Subject& subject, assets::FigureView view, const Source& source) {
  Slot slot{.subject = subject, .view = view};
  for (const assets::Build build : builds) {
    auto pictures = draw_portraits(subject, view, build, source.heads, source.faces);
    std::ranges::move(pictures, std::back_inserter(slot.pictures));
  }
  for (const Picture& picture : slot.pictures) slot.area = slot.area.joined_with(picture.area());
  return slot;
}

// The views of a subject are drawn at the same time, and follow one another in the result.
std::vector<Slot> draw_slots(const Source& source) {
  std::vector<Slot> slots;
  for (const PosedClip& clip : source.clips) {
    for (const PosedFrame& frame : clip.frames) {
      const Subject subject = subject_of(clip, frame);
      if (find_slot(slots, subject) != slots.end()) continue;
      std::vector<std::future<Slot>> views(view_count(subject));
      for (std::size_t view = 0; view < views.size(); ++view) {
        views[view] = std::async(draw_slot, subject, static_cast<assets::FigureView>(view), std::cref(source));
      }
      for (std::future<Slot>& view : views) slots.push_back(view.get());
    }
  }
  return slots;
}

assets::SpriteLayout::Views lay_out(const PosedClip& clip, const PosedFrame& frame, const std::vector<Slot>& slots,
                                    const Packing& packing) {
  const Subject subject = subject_of(clip, frame);
  const auto first = find_slot(slots, subject) - slots.begin();
  assets::SpriteLayout::Views views;
  for (auto index = first; index < first + view_count(subject); ++index) {
    const Slot& slot = slots[index];
    views.push_back({.corner = packing.corners[index],
                     .size = slot.area.size(),
                     .feet = assets::Pixels{} - slot.area.begin,
                     .shadow = shadow_size(subject, slot.view),
                     .touch = drawn_touch(clip, frame, slot.view)});
  }
  return views;
}

Grid<std::uint8_t> paste_sheet(std::size_t sheet, const std::vector<Slot>& slots, const Packing& packing) {
  Grid<std::uint8_t> bytes{{.end = packing.size}};
  for (std::size_t index = 0; index < slots.size(); ++index) {
    const Picture& picture = slots[index].pictures[sheet];
    const assets::Pixels feet = packing.corners[index] - slots[index].area.begin;
    picture.area().for_each([&](assets::Pixels at) { bytes[feet + at] = picture[at].byte(); });
  }
  return bytes;
}

}  // namespace

Atlas draw_atlas(const Source& source) {
  const std::vector<Slot> slots = draw_slots(source);
  std::vector<assets::Pixels> sizes;
  std::ranges::transform(slots, std::back_inserter(sizes), [](const Slot& slot) { return slot.area.size(); });
  const Packing packing = pack(sizes, sheet_width);

  Atlas atlas{.layout = {.sheet_size = packing.size}};
  for (const PosedClip& clip : source.clips) {
    assets::SpriteLayout::Frames& frames = atlas.layout.clips.emplace_back();
    for (const PosedFrame& frame : clip.frames) frames.push_back(lay_out(clip, frame, slots, packing));
  }
  for (const assets::Build build : builds) {
    for (const Head& head : source.heads) {
      atlas.sheets.push_back({build, head.hairstyle, paste_sheet(atlas.sheets.size(), slots, packing)});
    }
  }
  return atlas;
}

}  // namespace toepoke::bake
