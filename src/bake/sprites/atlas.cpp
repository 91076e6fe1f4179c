#include "bake/sprites/atlas.hpp"

#include <algorithm>
#include <array>
#include <future>

#include "bake/sprites/grid.hpp"
#include "bake/sprites/packing.hpp"
#include "bake/sprites/portrait.hpp"

namespace toepoke::bake {
namespace {

constexpr int body_sheet_width = 1024;
constexpr int head_sheet_width = 256;
constexpr std::array dresses{assets::Dress::Outfield, assets::Dress::Keeper};

// One picture for each sheet of a kind. They all take the same place, so that is as large as the largest.
using Slot = std::vector<view::LayerSheet>;

struct Places {
  assets::Pixels sheet_size;
  std::vector<assets::SheetPlace> of_slots;
};

Places find_places(const std::vector<Slot>& slots, int sheet_width) {
  std::vector<Area> areas(slots.size());
  std::vector<assets::Pixels> sizes(slots.size());
  for (std::size_t slot = 0; slot < slots.size(); ++slot) {
    for (const view::LayerSheet& picture : slots[slot]) areas[slot] = areas[slot].joined_with(picture.area());
    sizes[slot] = areas[slot].size();
  }
  const Packing packing = pack(sizes, sheet_width);
  Places places{packing.size};
  for (std::size_t slot = 0; slot < slots.size(); ++slot)
    places.of_slots.push_back({packing.corners[slot], sizes[slot], assets::Pixels{} - areas[slot].begin});
  return places;
}

// Of `rows` sheets from the `first`, each under the last.
view::LayerSheet paste(const std::vector<Slot>& slots, const Places& places, std::size_t first, std::size_t rows = 1) {
  const auto [width, height] = places.sheet_size;
  view::LayerSheet sheet{{.end = {width, height * static_cast<int>(rows)}}};
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      const view::LayerSheet& picture = slots[slot][first + row];
      const assets::SheetPlace& place = places.of_slots[slot];
      const assets::Pixels anchor = place.corner + place.anchor + assets::Pixels{0, static_cast<int>(row) * height};
      picture.area().for_each([&](assets::Pixels at) { sheet[anchor + at] = picture[at]; });
    }
  }
  return sheet;
}

// For each build, in each dress.
Slot draw_bodies(const Subject& subject, assets::FigureView view, const Source& source) {
  const Grid<Surface> skull = surfaces_of(source.heads.skull, frame_up(subject, view).turn);
  Slot slot;
  for (const Physique& physique : source.physiques) {
    const Shot shot = frame_up(subject, view, physique);
    for (const assets::Dress dress : dresses) slot.push_back(draw_body(subject, shot, dress, skull));
  }
  return slot;
}

assets::SpriteCell cell_for(const PosedClip& clip, const PosedFrame& frame, assets::FigureView view,
                            const assets::SheetPlace& place, const Source& source) {
  const Subject subject = subject_of(clip, frame);
  assets::SpriteCell cell{.body = place,
                          .shadow = shadow_size(subject, view),
                          .head = frame_up(subject, view).turn.index(),
                          .face = frame.pose.face,
                          .touch = drawn_touch(clip, frame, view)};
  std::ranges::transform(source.physiques, cell.heads_at.begin(), [&](const Physique& physique) {
    return nearest_corner(frame_up(subject, view, physique).head.xy());
  });
  return cell;
}

void add_bodies(Atlas& atlas, const Source& source) {
  // The views of a subject are drawn at the same time, and follow one another.
  std::vector<Slot> slots;
  std::vector<Subject> subjects;  // of each slot
  for (const PosedClip& clip : source.clips) {
    for (const PosedFrame& frame : clip.frames) {
      const Subject subject = subject_of(clip, frame);
      if (std::ranges::count(subjects, subject) > 0) continue;
      std::vector<std::future<Slot>> views(view_count(subject));
      for (std::size_t view = 0; view < views.size(); ++view)
        views[view] = std::async(draw_bodies, subject, static_cast<assets::FigureView>(view), std::cref(source));
      for (std::future<Slot>& view : views) slots.push_back(view.get());
      subjects.resize(slots.size(), subject);
    }
  }

  const Places places = find_places(slots, body_sheet_width);
  atlas.layout.body_sheet_size = places.sheet_size;
  for (const PosedClip& clip : source.clips) {
    assets::SpriteLayout::Frames& frames = atlas.layout.clips.emplace_back();
    for (const PosedFrame& frame : clip.frames) {
      const Subject subject = subject_of(clip, frame);
      const auto first = std::ranges::find(subjects, subject) - subjects.begin();
      assets::SpriteLayout::Views& views = frames.emplace_back();
      for (int view = 0; view < view_count(subject); ++view)
        views.push_back(
            cell_for(clip, frame, static_cast<assets::FigureView>(view), places.of_slots[first + view], source));
    }
  }
  for (std::size_t sheet = 0; sheet < slots.front().size(); ++sheet) {
    const auto build = static_cast<Build>(sheet / dresses.size());
    atlas.sheets.push_back(
        {assets::body_sheet_path({}, dresses.at(sheet % dresses.size()), build), paste(slots, places, sheet)});
  }
}

// Every hairstyle under every headwear, but only one under headwear that hides it.
std::vector<Head> every_head(const Heads& heads) {
  std::vector<Head> all;
  for (std::size_t hat = 0; hat < heads.hats.size(); ++hat) {
    for (const Head& bare : heads.hairstyles) {
      all.push_back(heads.wearing(bare, static_cast<Headwear>(hat)));
      if (hides_hair(all.back().headwear)) break;
    }
  }
  return all;
}

// The heads, and then the rows of the faces and of the glasses.
Slot draw_heads(const std::vector<Head>& heads, HeadTurn turn, const Source& source) {
  Slot slot;
  for (const Head& head : heads) slot.push_back(draw_head(head, turn));
  for (const Gender gender : {Gender::Man, Gender::Woman}) {
    for (const Face& face : source.faces) slot.push_back(draw_stamp(face, gender, turn));
  }
  for (const Face& glasses : source.glasses) slot.push_back(draw_stamp(glasses, Gender::Man, turn));
  return slot;
}

void add_heads(Atlas& atlas, const Source& source) {
  const std::vector<Head> heads = every_head(source.heads);
  std::vector<Slot> slots(HeadTurn::count);
  for (int turn = 0; turn < HeadTurn::count; ++turn)
    slots[turn] = draw_heads(heads, HeadTurn::from_index(turn), source);

  const Places places = find_places(slots, head_sheet_width);
  atlas.layout.head_sheet_size = places.sheet_size;
  atlas.layout.heads = places.of_slots;
  atlas.layout.faces = static_cast<int>(source.faces.size());
  for (std::size_t head = 0; head < heads.size(); ++head)
    atlas.sheets.push_back(
        {assets::head_sheet_path({}, heads[head].hairstyle, heads[head].headwear), paste(slots, places, head)});
  const std::size_t faces = gender_names.size() * source.faces.size();
  atlas.sheets.push_back({assets::face_sheet_path({}), paste(slots, places, heads.size(), faces)});
  atlas.sheets.push_back(
      {assets::glasses_sheet_path({}), paste(slots, places, heads.size() + faces, source.glasses.size())});
}

}  // namespace

Atlas draw_atlas(const Source& source) {
  Atlas atlas;
  add_bodies(atlas, source);
  add_heads(atlas, source);
  return atlas;
}

}  // namespace toepoke::bake
