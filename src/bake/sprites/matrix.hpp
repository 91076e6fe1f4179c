// Rotations and stretches in three dimensions. Angles are in degrees, as in the pose files.
#pragma once

#include "core/trig.hpp"
#include "core/vec.hpp"

namespace toepoke::bake {

// Each member is where that axis ends up.
struct Mat3 {
  Vec3 x{1, 0, 0};
  Vec3 y{0, 1, 0};
  Vec3 z{0, 0, 1};

  friend constexpr Vec3 operator*(const Mat3& m, Vec3 v) { return m.x * v.x + m.y * v.y + m.z * v.z; }
  friend constexpr Mat3 operator*(const Mat3& a, const Mat3& b) { return {a * b.x, a * b.y, a * b.z}; }
};

constexpr Mat3 stretched(Vec3 by) { return {{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}; }

constexpr Mat3 transposed(const Mat3& m) {
  return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

constexpr Mat3 inverse(const Mat3& m) {
  const double volume = dot(m.x, cross(m.y, m.z));
  return transposed({cross(m.y, m.z) / volume, cross(m.z, m.x) / volume, cross(m.x, m.y) / volume});
}

// Tips an upright figure to its right.
inline Mat3 about_x(double angle) {
  const auto [cos, sin] = direction_at(radians(angle));
  return {{1, 0, 0}, {0, cos, sin}, {0, -sin, cos}};
}

// Tips it forward.
inline Mat3 about_y(double angle) {
  const auto [cos, sin] = direction_at(radians(angle));
  return {{cos, 0, -sin}, {0, 1, 0}, {sin, 0, cos}};
}

// Turns it to its left.
inline Mat3 about_z(double angle) {
  const auto [cos, sin] = direction_at(radians(angle));
  return {{cos, sin, 0}, {-sin, cos, 0}, {0, 0, 1}};
}

// A unit sphere, stretched and turned by `shape`.
struct Ellipsoid {
  Vec3 centre;
  Mat3 shape;

  // How far it reaches from its centre along each axis.
  [[nodiscard]] Vec3 extent() const {
    const Mat3 rows = transposed(shape);
    return {length(rows.x), length(rows.y), length(rows.z)};
  }
};

// A matrix, and then a move.
struct Transform {
  Mat3 matrix;
  Vec3 move;

  constexpr Vec3 operator()(Vec3 point) const { return matrix * point + move; }
  constexpr Ellipsoid operator()(const Ellipsoid& solid) const { return {(*this)(solid.centre), matrix * solid.shape}; }
};

}  // namespace toepoke::bake
