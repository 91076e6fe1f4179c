#include "bake/sprites/shading.hpp"

#include <algorithm>

namespace toepoke::bake {
namespace {

// The light at which dark turns to mid, and mid to light.
struct Bands {
  double mid;
  double light;
};
constexpr Bands usual_bands{0.12, 0.86};
constexpr Bands shirt_bands{0.04, 0.86};  // more of the team's true colour
constexpr Bands face_bands{-0.02, 0.96};  // nearly flat, so that the eyes stand out

template <class Test>
int count_neighbours(const Grid<Surface>& surfaces, assets::Pixels at, const Test& test) {
  const auto passes = [&](assets::Pixels next) { return test(surfaces.get(next)); };
  return static_cast<int>(std::ranges::count_if(neighbours_of(at), passes));
}

int solid_neighbours(const Grid<Surface>& surfaces, assets::Pixels at) {
  return count_neighbours(surfaces, at, [](const Surface& next) { return next.solid(); });
}

view::Shade lit(const Surface& surface) {
  Bands bands = usual_bands;
  if (surface.material == view::Material::Shirt) bands = shirt_bands;
  if (surface.material == view::Material::Skin && surface.part == Part::Head) bands = face_bands;
  if (surface.light > bands.light) return view::Shade::Light;
  return surface.light > bands.mid ? view::Shade::Mid : view::Shade::Dark;
}

// A shade with none like it beside it is noise.
view::Shade settled_shade(const Grid<Surface>& surfaces, assets::Pixels at) {
  const Surface& here = surfaces[at];
  const view::Shade shade = lit(here);
  const auto alike = [&](const Surface& next) { return next.material == here.material && lit(next) == shade; };
  return shade == view::Shade::Mid || count_neighbours(surfaces, at, alike) > 0 ? shade : view::Shade::Mid;
}

view::FigurePixel solid_pixel(const Grid<Surface>& surfaces, assets::Pixels at) {
  const Surface& here = surfaces[at];
  view::FigurePixel pixel{here.material, settled_shade(surfaces, at)};
  if (here.part == Part::Head) return pixel;

  const bool takes_ink = here.part != Part::Torso && here.material != view::Material::Glove;
  for (const assets::Pixels beside : neighbours_of(at)) {
    const Surface next = surfaces.get(beside);
    if (!next.solid() || next.part == here.part) continue;
    const double gap = next.nearness - here.nearness;
    if (gap > ink_gap && takes_ink) return {view::Material::Ink};
    // An arm across the chest needs a line under it, or it is one more stripe.
    const bool under_an_arm = beside.y < at.y && (next.part == Part::RightArm || next.part == Part::LeftArm);
    if (gap > shadow_gap && under_an_arm && here.material == view::Material::Shirt) return {view::Material::Ink};
    if (gap > shadow_gap) pixel.shade = view::Shade::Dark;
  }
  return pixel;
}

}  // namespace

Grid<Surface> shaved(const Grid<Surface>& surfaces, bool spiky_hair) {
  Grid<Surface> result = surfaces;
  surfaces.area().for_each([&](assets::Pixels at) {
    if (!surfaces[at].solid() || (spiky_hair && surfaces[at].material == view::Material::Hair)) return;
    if (solid_neighbours(surfaces, at) < 2) result[at] = {};
  });
  return result;
}

Picture shaded(const Grid<Surface>& surfaces) {
  Picture picture{surfaces.area()};
  surfaces.area().for_each([&](assets::Pixels at) {
    if (surfaces[at].solid()) {
      picture[at] = solid_pixel(surfaces, at);
    } else if (solid_neighbours(surfaces, at) > 0) {
      picture[at] = {view::Material::Ink};
    }
  });
  return picture;
}

}  // namespace toepoke::bake
