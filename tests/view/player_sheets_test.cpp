#include "view/player_sheets.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace assets;
using namespace view;

struct Baked {
  Sheet sheet = load_sheet();
  SpriteLayout layout = read_sprite_layout(Yaml::load(sprite_layout_path(game_root() / "sprites")), sheet);

  [[nodiscard]] PlayerSheets sheets_for(Features features, const std::string& hairstyle = "crop",
                                        Dress dress = Dress::Outfield) const {
    return {{.hairstyle = hairstyle, .features = features}, dress, layout};
  }

  [[nodiscard]] const SpriteCell& standing(FigureView view) const {
    return layout.clips.at(sheet.one_for(ClipUse::Stand, 0)).front().at(static_cast<std::size_t>(view));
  }

  [[nodiscard]] FigurePicture portrait(Features features, const std::string& hairstyle = "crop",
                                       FigureView view = FigureView::South) const {
    return put_together(sheets_for(features, hairstyle).layers_of(standing(view), layout));
  }
};

const Baked& baked() {
  static const Baked once;
  return once;
}

using Materials = std::set<Material>;

std::vector<Vec2> places_of(const Materials& materials, const FigurePicture& picture) {
  std::vector<Vec2> places;
  picture.area().for_each([&](Pixels at) {
    if (materials.contains(FigurePixel::from_byte(picture[at]).material)) places.push_back({at.x + 0.5, at.y + 0.5});
  });
  return places;
}

Materials materials_of(BodyPart part) {
  using enum Material;
  if (part == BodyPart::Foot) return {Boots};
  if (part == BodyPart::Hands) return {Glove};
  if (part == BodyPart::Head) return {Skin, Hair};
  return {Shirt, Shorts, Skin};
}

// How far the picture shows that part from the cell's touch point, in pixels.
double gap_to(BodyPart part, const SpriteCell& cell, const PlayerSheets& sheets) {
  FigureLayers layers = sheets.layers_of(cell, baked().layout);
  // The head may hide a limb, which is still there behind it.
  (part == BodyPart::Head ? layers.body : layers.head).area = {};
  const Vec2 touch{static_cast<double>(cell.touch.value().x), static_cast<double>(cell.touch.value().y)};
  double gap = 100;
  for (const Vec2 place : places_of(materials_of(part), put_together(layers)))
    gap = std::min(gap, distance(place, touch));
  return gap;
}

// Facing away, the trunk may hide a limb, and which pixels of it peep out says nothing of where it ends.
bool faces_away(std::size_t view) {
  using enum FigureView;
  return std::set{NorthEast, North, NorthWest, NorthLeaningEast}.contains(static_cast<FigureView>(view));
}

void check_touches(const Clip& clip, const SpriteLayout::Views& views, const PlayerSheets& sheets,
                   const PlayerSheets& average) {
  constexpr double ball_radius = 3;
  for (std::size_t view = 0; view < views.size(); ++view) {
    if (!views[view].touch || faces_away(view)) continue;
    CAPTURE(view);
    // A ball that is held has a glove on either side, and so further from its middle.
    const double allowed = clip.part == BodyPart::Hands ? gap_to(clip.part, views[view], average) + 1.5 : 0;
    CHECK(gap_to(clip.part, views[view], sheets) <= std::max(allowed, ball_radius));
  }
}

}  // namespace

TEST_CASE("on every touch frame, the baked picture of every build has the limb on the ball") {
  const PlayerSheets average = baked().sheets_for({}, "crop", Dress::Keeper);
  for (const Build build : {Build::Average, Build::Slight, Build::Stocky, Build::Tall}) {
    CAPTURE(name_of(build, build_names));
    const PlayerSheets sheets = baked().sheets_for({.build = build}, "crop", Dress::Keeper);
    for (std::size_t clip = 0; clip < baked().sheet.clips.size(); ++clip) {
      CAPTURE(baked().sheet.clips[clip].name);
      for (const SpriteLayout::Views& views : baked().layout.clips[clip])
        check_touches(baked().sheet.clips[clip], views, sheets, average);
    }
  }
}

TEST_CASE("builds differ by whole pixels in height or width") {
  const auto height = [](Build build) { return -baked().standing(FigureView::South).head_at(build).y; };
  const auto width = [](Build build) {
    const auto [left, right] =
        std::ranges::minmax(places_of({Material::Sleeve}, baked().portrait({.build = build})), {}, &Vec2::x);
    return right.x - left.x;
  };
  CHECK(height(Build::Tall) >= height(Build::Average) + 3);
  CHECK(height(Build::Slight) <= height(Build::Average) - 2);
  CHECK(width(Build::Stocky) >= width(Build::Average) + 2);
  CHECK(width(Build::Slight) <= width(Build::Average) - 2);
}

TEST_CASE("a woman, each headwear and each pair of glasses look like nothing else") {
  std::vector<Features> all{{}, {.gender = Gender::Woman}};
  for (std::size_t hat = 1; hat < headwear_names.size(); ++hat) all.push_back({.headwear = static_cast<Headwear>(hat)});
  for (std::size_t pair = 1; pair < glasses_names.size(); ++pair)
    all.push_back({.glasses = static_cast<Glasses>(pair)});
  const PlayerSheets kept_loaded = baked().sheets_for({});
  std::set<std::vector<std::uint8_t>> seen;
  for (const Features features : all) {
    const FigurePicture picture = baked().portrait(features);
    CHECK(seen.emplace(picture.rows().begin(), picture.rows().end()).second);
  }
}

TEST_CASE("long hair hangs over the back and out of a cap, and a headscarf hides it") {
  const PlayerSheets kept_loaded = baked().sheets_for({});
  const auto from_behind = [](Material material, Headwear headwear, const std::string& hairstyle) {
    return places_of({material}, baked().portrait({.headwear = headwear}, hairstyle, FigureView::North)).size();
  };
  CHECK(from_behind(Material::Shirt, Headwear::None, "long") < from_behind(Material::Shirt, Headwear::None, "crop"));
  CHECK(from_behind(Material::Hair, Headwear::Cap, "long") > from_behind(Material::Hair, Headwear::Cap, "crop"));
  CHECK(from_behind(Material::Hair, Headwear::Headscarf, "long") == 0);
}

TEST_CASE("looks share the sheets that they have in common, and a missing one is named") {
  const PlayerSheets first = baked().sheets_for({}, "crop");
  CHECK_THROWS_WITH_AS(std::ignore = baked().sheets_for({}, "gone"), doctest::Contains("gone-none.png: missing"),
                       FileError);
  const PlayerSheets second = baked().sheets_for({.gender = Gender::Woman}, "bun");
  const SpriteCell& cell = baked().standing(FigureView::South);
  CHECK(first.layers_of(cell, baked().layout).body.sheet == second.layers_of(cell, baked().layout).body.sheet);
  CHECK(first.layers_of(cell, baked().layout).head.sheet != second.layers_of(cell, baked().layout).head.sheet);
}

}  // namespace toepoke::testing
