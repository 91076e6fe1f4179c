#include "bake/sprites/contact_sheet.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "bake/sprites/grid.hpp"
#include "bake/sprites/portrait.hpp"
#include "core/file_error.hpp"
#include "files/words.hpp"

namespace toepoke::bake {
namespace {

constexpr int zoom = 3;
constexpr int page_width = 640;  // before the zoom; a longer clip widens it
constexpr int gutter = 2;

constexpr std::array grass{Colour{0x4a, 0xa8, 0x3e}, Colour{0x58, 0xb6, 0x44}};
constexpr Colour shadow{0x33, 0x7c, 0x47};
constexpr Colour main_mark{0x00, 0xff, 0xff};
constexpr Colour extra_mark{0xff, 0x00, 0xff};

using Page = Grid<Colour>;

// Each row has a model of its own, so that one sheet shows many kits, builds and heads.
struct Model {
  assets::Dress dress = assets::Dress::Outfield;
  Kit kit;
  Look look;
};

Model model_for(std::size_t row, std::size_t first_kit, ClipUse use, const assets::Palette& palette) {
  const auto pick = [&](const assets::RampSet& ramps, std::size_t step) {
    return ramps.all()[row * step % ramps.all().size()];
  };
  const auto kit = [&](Pattern pattern, const char* shirt, const char* second, const char* shorts) {
    const assets::RampSet& cloth = palette.cloth;
    return Kit{pattern, cloth[shirt], cloth[second], cloth[shirt], cloth["white"], cloth[shorts], cloth[shirt]};
  };
  const Look look{.hair = pick(palette.hair, 2),
                  .skin = pick(palette.skin, 1),
                  .boots = pick(palette.cloth, 3),
                  .face = static_cast<Complexion>(row % complexion_names.size()),
                  .features = {.build = static_cast<Build>(row % build_names.size())}};

  const bool keeps_goal = use >= ClipUse::Guard && use <= ClipUse::Throw;
  if (keeps_goal) return {assets::Dress::Keeper, kit(Pattern::Plain, "pink", "pink", "navy"), look};
  const std::array kits{kit(Pattern::Stripes, "red", "white", "navy"),     kit(Pattern::Plain, "blue", "blue", "white"),
                        kit(Pattern::Hoops, "yellow", "violet", "violet"), kit(Pattern::Sash, "white", "red", "black"),
                        kit(Pattern::Halves, "claret", "sky", "white"),    kit(Pattern::Band, "navy", "orange", "navy"),
                        kit(Pattern::Checks, "red", "white", "blue")};
  return {assets::Dress::Outfield, kits.at((row + first_kit) % kits.size()), look};
}

Area shadow_area(assets::Pixels size) { return {{-size.x / 2, -size.y / 2}, {(size.x + 1) / 2, (size.y + 1) / 2}}; }

// One view of one frame, on a patch of grass that just holds it.
Page draw_patch(const PosedClip& clip, const PosedFrame& frame, assets::FigureView view, const Head& head,
                const Model& model, const Source& source) {
  const Subject subject = subject_of(clip, frame);
  const view::FigurePicture picture = draw_portrait(subject, view, model.dress, head, model.look.features, source);
  const assets::Pixels size = shadow_size(subject, view);
  const std::optional<assets::Pixels> touch = drawn_touch(clip, frame, view);

  Page patch{
      picture.area().joined_with(shadow_area(size)).joined_with(area_of(touch.value_or(assets::Pixels{})).grown_by(1))};
  shadow_area(size).for_each([&](assets::Pixels at) {
    if (length(Vec2{2.0 * at.x / size.x, 2.0 * at.y / size.y}) < 1) patch[at] = shadow;
  });
  picture.area().for_each([&](assets::Pixels at) {
    if (const auto colour = view::colour_of(view::FigurePixel::from_byte(picture[at]), model.kit, model.look))
      patch[at] = *colour;
  });
  if (touch) {
    for (const assets::Pixels at : neighbours_of(*touch))
      patch[at] = frame.touch == TouchRole::Main ? main_mark : extra_mark;
  }
  return patch;
}

// Black is clear.
void paste(Page& page, const Page& patch, assets::Pixels origin) {
  patch.area().for_each([&](assets::Pixels at) {
    if (patch[at] != Colour{}) page[origin + at] = patch[at];
  });
}

Page draw_clip(const PosedClip& clip, std::size_t first_head, const Source& source, const assets::Palette& palette) {
  const int columns = static_cast<int>(clip.frames.size());
  const int rows = view_count(subject_of(clip, clip.frames.front()));
  std::vector<Page> patches;
  Area cell;
  Area{.end = {columns, rows}}.for_each([&](assets::Pixels at) {
    const Head& head = source.heads.hairstyles[(first_head + at.y) % source.heads.hairstyles.size()];
    const Model model = model_for(at.y, first_head, clip.use, palette);
    patches.push_back(draw_patch(clip, clip.frames[at.x], static_cast<assets::FigureView>(at.y), head, model, source));
    cell = cell.joined_with(patches.back().area().grown_by(1));
  });

  const assets::Pixels step = cell.size();
  Page block{{.end = {step.x * columns, step.y * rows}}};
  block.area().for_each([&](assets::Pixels at) { block[at] = grass.at(at.x / step.x % grass.size()); });
  Area{.end = {columns, rows}}.for_each([&](assets::Pixels at) {
    paste(block, patches[at.y * columns + at.x], assets::Pixels{at.x * step.x, at.y * step.y} - cell.begin);
  });
  return block;
}

std::vector<const PosedClip*> chosen_clips(const Source& source, std::span<const std::string> names) {
  std::vector<const PosedClip*> chosen;
  std::vector<std::string_view> known;
  for (const PosedClip& clip : source.clips) {
    known.emplace_back(clip.name);
    if (names.empty() && clip.foot != Foot::Left) chosen.push_back(&clip);
  }
  for (const std::string& name : names) {
    const auto clip = std::ranges::find(source.clips, name, &PosedClip::name);
    if (clip == source.clips.end())
      throw FileError{fmt::format("no clip is '{}'; {}", name, files::suggestion(name, known))};
    chosen.push_back(&*clip);
  }
  return chosen;
}

// Left to right and then down, like words.
Page flowed(const std::vector<Page>& blocks) {
  std::vector<assets::Pixels> corners;
  Area used;
  assets::Pixels next;
  for (const Page& block : blocks) {
    if (next.x > 0 && next.x + block.area().size().x > page_width) next = {0, used.end.y + gutter};
    corners.push_back(next);
    used = used.joined_with({next, next + block.area().size()});
    next.x += block.area().size().x + gutter;
  }
  Page page{used};
  for (std::size_t block = 0; block < blocks.size(); ++block) paste(page, blocks[block], corners[block]);
  return page;
}

}  // namespace

sf::Image contact_sheet(const Source& source, std::span<const std::string> clip_names, const assets::Palette& palette) {
  std::vector<Page> blocks;
  for (const PosedClip* clip : chosen_clips(source, clip_names)) {
    blocks.push_back(draw_clip(*clip, blocks.size(), source, palette));
  }
  const Page page = flowed(blocks);

  const assets::Pixels size{page.area().size().x * zoom, page.area().size().y * zoom};
  sf::Image image;
  image.create(size.x, size.y);
  Area{.end = size}.for_each([&](assets::Pixels at) {
    const Colour colour = page[{at.x / zoom, at.y / zoom}];
    image.setPixel(at.x, at.y, {colour.red, colour.green, colour.blue});
  });
  return image;
}

}  // namespace toepoke::bake
