// Draws ellipsoids into a depth buffer at nine samples a pixel, and lets the samples vote. Nothing is ever blended,
// so edges stay hard and every pixel is one material.
#pragma once

#include "bake/sprites/body.hpp"
#include "bake/sprites/grid.hpp"
#include "bake/sprites/head.hpp"

namespace toepoke::bake {

// From the upper left, and a little in front: right, down and near.
constexpr Vec3 towards_the_light{-0.45, -0.68, 0.58};

// What is seen at one sample, or at one pixel.
struct Surface {
  float nearness = -1000;
  float light = 0;  // the cosine of its angle to the light
  view::Material material = view::Material::None;
  Part part = Part::None;

  [[nodiscard]] bool solid() const { return material != view::Material::None; }
};

// The pixels that an ellipsoid in screen space may cover.
Area area_under(const Ellipsoid& solid);

class Raster {
 public:
  // What is drawn must lie within the area.
  explicit Raster(const Area& area);

  void draw(const Blob& blob, const Transform& view);
  void draw(const Head& head, const Transform& view);

  [[nodiscard]] Grid<Surface> resolve() const;

 private:
  template <class Visit>
  void trace(const Ellipsoid& solid, const Visit& visit);
  [[nodiscard]] Surface vote(assets::Pixels pixel) const;

  Area area_;
  Grid<Surface> samples_;
};

}  // namespace toepoke::bake
