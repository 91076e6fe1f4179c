#include "bake/sprites/raster.hpp"

#include <algorithm>
#include <array>

#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr int samples_across = 3;
constexpr std::size_t material_count = static_cast<std::size_t>(view::Material::Mouth) + 1;
constexpr std::size_t part_count = static_cast<std::size_t>(Part::LeftArm) + 1;

constexpr double head_bias = 1;        // pixels nearer than it is, so that a shoulder does not bite into the chin
constexpr double hair_dims = 0.09;     // keeps the highlight on hair small
constexpr double trimming_dims = 0.6;  // or a peak would not show against its cap

Area samples_of(const Area& pixels) {
  return {{pixels.begin.x * samples_across, pixels.begin.y * samples_across},
          {pixels.end.x * samples_across, pixels.end.y * samples_across}};
}

// Hands and feet tell the action, and are small enough to be outvoted.
double vote_of(const Surface& sample) {
  switch (sample.material) {
    case view::Material::Boots:
    case view::Material::Hand:
    case view::Material::Glove: return 1.35;
    case view::Material::Socks: return 1.1;
    default: return 1;
  }
}

template <class Enum, class Tally>
Enum winner_of(const Tally& tally) {
  return static_cast<Enum>(std::max_element(tally.begin() + 1, tally.end()) - tally.begin());  // 0 is None
}

double light_on_ball(Vec2 from_centre) {
  return dot(at_height(from_centre, std::sqrt(at_least(1 - dot(from_centre, from_centre), 0))), towards_the_light);
}

}  // namespace

Area area_under(const Ellipsoid& solid) {
  const Vec2 reach = solid.extent().xy();
  return {pixel_at(solid.centre.xy() - reach), pixel_at(solid.centre.xy() + reach) + assets::Pixels{1, 1}};
}

Raster::Raster(const Area& area) : area_{area}, samples_{samples_of(area)} {}

// Calls visit(sample, point, on_sphere) wherever the ellipsoid is nearer than what is there. Each ray is taken to the
// space in which the ellipsoid is the unit sphere, where the hit is the root of a quadratic.
template <class Visit>
void Raster::trace(const Ellipsoid& solid, const Visit& visit) {
  const Mat3 to_sphere = inverse(solid.shape);
  const Vec3 ray = to_sphere.z;
  const double ray_squared = dot(ray, ray);
  samples_of(area_under(solid)).for_each([&](assets::Pixels at) {
    const Vec2 place = middle_of(at) * (1.0 / samples_across);
    const Vec3 start = to_sphere.x * (place.x - solid.centre.x) + to_sphere.y * (place.y - solid.centre.y);
    const double along = dot(start, ray);
    const double discriminant = along * along - ray_squared * (dot(start, start) - 1);
    if (discriminant <= 0) return;
    const double nearer = (std::sqrt(discriminant) - along) / ray_squared;
    const Vec3 point = at_height(place, solid.centre.z + nearer);
    if (point.z > samples_[at].nearness) visit(samples_[at], point, start + ray * nearer);
  });
}

void Raster::draw(const Blob& blob, const Transform& view) {
  const Ellipsoid solid = view(blob.solid);
  const Mat3 to_normal = transposed(inverse(solid.shape));
  trace(solid, [&](Surface& sample, Vec3 point, Vec3 on_sphere) {
    const double light = dot(unit(to_normal * on_sphere), towards_the_light);
    sample = {static_cast<float>(point.z), static_cast<float>(light), blob.material, blob.part};
  });
}

void Raster::draw(const Head& head, const Transform& view) {
  const Transform biased{view.matrix, view.move + Vec3{0, 0, head_bias}};
  for (const Lobe& lobe : head.lobes) {
    trace(biased(lobe.solid), [&](Surface& sample, Vec3 point, Vec3 on_sphere) {
      const view::Material material = head.material_at(lobe.solid.centre + lobe.solid.shape * on_sphere, lobe.kind);
      if (material == view::Material::None) return;
      const Vec2 from_centre = (middle_of(pixel_at(point.xy())) - view.move.xy()) / head.lit_radius;
      const double light = light_on_ball(from_centre) - (material == view::Material::Hair ? hair_dims : 0) -
                           (lobe.kind == Lobe::Kind::Trimming ? trimming_dims : 0);
      sample = {static_cast<float>(point.z), static_cast<float>(light), material, Part::Head};
    });
  }
}

Surface Raster::vote(assets::Pixels pixel) const {
  const Area voters = samples_of(area_of(pixel));
  std::array<double, material_count> votes{};
  double lead_over_air = 0;
  voters.for_each([&](assets::Pixels at) {
    const Surface& sample = samples_[at];
    if (sample.solid()) votes[static_cast<std::size_t>(sample.material)] += vote_of(sample);
    lead_over_air += sample.solid() ? vote_of(sample) : -1;
  });
  if (lead_over_air <= 0) return {};

  Surface sum{.nearness = 0, .material = winner_of<view::Material>(votes)};
  std::array<int, part_count> parts{};
  float winners = 0;
  voters.for_each([&](assets::Pixels at) {
    const Surface& sample = samples_[at];
    if (sample.material != sum.material) return;
    sum.nearness += sample.nearness;
    sum.light += sample.light;
    ++parts[static_cast<std::size_t>(sample.part)];
    ++winners;
  });
  return {sum.nearness / winners, sum.light / winners, sum.material, winner_of<Part>(parts)};
}

Grid<Surface> Raster::resolve() const {
  Grid<Surface> pixels{area_};
  area_.for_each([&](assets::Pixels at) { pixels[at] = vote(at); });
  return pixels;
}

}  // namespace toepoke::bake
