#include "core/trig.hpp"

#include "core/scalar.hpp"

namespace toepoke {
namespace {

// Taylor series, good to the last few digits within 45 degrees of zero.
Vec2 small_direction(double angle) {
  const double square = angle * angle;
  double cosine = 1;
  double sine = 1;
  for (int n = 14; n > 0; n -= 2) {
    cosine = 1 - cosine * square / (n * (n - 1));
    sine = 1 - sine * square / (n * (n + 1));
  }
  return {cosine, sine * angle};
}

// For a slope from 0 to 1. Halving the angle twice first makes the series short.
double small_arctangent(double slope) {
  for (int halving = 0; halving < 2; ++halving) slope /= 1 + std::sqrt(1 + slope * slope);
  double sum = 0;
  for (int n = 15; n > 0; n -= 2) sum = 1.0 / n - sum * slope * slope;
  return 4 * slope * sum;
}

}  // namespace

Vec2 direction_at(double angle) {
  const long quarters = std::lround(angle / (pi / 2));
  Vec2 direction = small_direction(angle - static_cast<double>(quarters) * (pi / 2));
  for (long turn = 0; turn < (quarters & 3); ++turn) direction = left_of(direction);
  return direction;
}

double angle_of(Vec2 v) {
  if (v == Vec2{}) return 0;
  const double along = std::abs(v.x);
  const double across = std::abs(v.y);
  const double acute = across <= along ? small_arctangent(across / along) : pi / 2 - small_arctangent(along / across);
  return sign_of(v.y) * (v.x < 0 ? pi - acute : acute);
}

double angle_between(Vec2 a, Vec2 b) { return std::abs(angle_of(relative_to(b, a))); }

Vec2 rotated(Vec2 v, double angle) { return turned_by(v, direction_at(angle)); }

Vec2 turned_towards(Vec2 from, Vec2 to, double step) {
  if (surely_within(from, to, step)) return to;
  const Vec2 turn = direction_at(at_most(step, pi));
  if (dot(from, to) >= turn.x) return to;
  return unit(turned_by({turn.x, turn.y * sign_of(cross(from, to))}, from));
}

}  // namespace toepoke
