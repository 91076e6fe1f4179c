// Vectors in pitch axes: +x along the pitch, +y across it (up the screen), +z up.
#pragma once

#include <algorithm>
#include <cmath>

namespace toepoke {

struct Vec2 {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
  friend constexpr Vec2 operator*(Vec2 v, double k) { return {v.x * k, v.y * k}; }
  friend constexpr Vec2 operator/(Vec2 v, double k) { return {v.x / k, v.y / k}; }
  constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
  constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
};

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;

  [[nodiscard]] constexpr Vec2 xy() const { return {x, y}; }

  friend constexpr bool operator==(Vec3, Vec3) = default;
  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator-(Vec3 v) { return {-v.x, -v.y, -v.z}; }
  friend constexpr Vec3 operator*(Vec3 v, double k) { return {v.x * k, v.y * k, v.z * k}; }
  friend constexpr Vec3 operator/(Vec3 v, double k) { return {v.x / k, v.y / k, v.z / k}; }
  constexpr Vec3& operator+=(Vec3 v) { return *this = *this + v; }
  constexpr Vec3& operator-=(Vec3 v) { return *this = *this - v; }
};

template <class V>
concept Vector = std::same_as<V, Vec2> || std::same_as<V, Vec3>;

constexpr Vec3 at_height(Vec2 v, double z) { return {v.x, v.y, z}; }

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

// Positive when b points to the left of a.
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec3 cross(Vec3 a, Vec3 b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

constexpr Vec2 left_of(Vec2 v) { return {-v.y, v.x}; }

// Turns (forward, left) into pitch axes, for someone facing along the unit vector `heading`.
constexpr Vec2 turned_by(Vec2 local, Vec2 heading) { return heading * local.x + left_of(heading) * local.y; }

// The inverse: a pitch vector as (forward, left).
constexpr Vec2 relative_to(Vec2 v, Vec2 heading) { return {dot(heading, v), cross(heading, v)}; }

template <Vector V>
inline double length(V v) {
  return std::sqrt(dot(v, v));
}

template <Vector V>
inline double distance(V a, V b) {
  return length(b - a);
}

template <Vector V>
constexpr bool within(V a, V b, double range) {
  return dot(b - a, b - a) <= range * range;
}

// The direction of v, or `fallback` when it is too short to have one.
template <Vector V>
inline V unit(V v, V fallback = {}) {
  const double size = length(v);
  return size > 1e-9 ? v / size : fallback;
}

template <Vector V>
inline V limited(V v, double longest) {
  return dot(v, v) <= longest * longest ? v : v * (longest / length(v));
}

template <Vector V>
inline V moved_towards(V from, V to, double step) {
  return from + limited(to - from, step);
}

// How far along the segment, from 0 to 1, it comes closest to the point.
template <Vector V>
constexpr double closest_fraction(V from, V to, V point) {
  const double span = dot(to - from, to - from);
  return span > 0 ? std::clamp(dot(point - from, to - from) / span, 0.0, 1.0) : 0.0;
}

template <Vector V>
constexpr V mix(V from, V to, double fraction) {
  return from + (to - from) * fraction;
}

template <Vector V>
constexpr V closest_on_segment(V from, V to, V point) {
  return mix(from, to, closest_fraction(from, to, point));
}

struct Circle {
  Vec2 centre;
  double radius = 0;
};

}  // namespace toepoke
