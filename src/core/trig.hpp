// Trigonometry from + - * / and sqrt alone. The C library's last digit differs between processors and optimisation
// levels, which is enough to turn one match into another.
#pragma once

#include <numbers>

#include "core/vec.hpp"

namespace toepoke {

constexpr double pi = std::numbers::pi;

constexpr double radians(double angle_in_degrees) { return angle_in_degrees * pi / 180; }
constexpr double degrees(double angle_in_radians) { return angle_in_radians * 180 / pi; }

// (cos, sin) of an angle in radians, anticlockwise from +x.
Vec2 direction_at(double angle);

// From -pi to pi; 0 for the zero vector.
double angle_of(Vec2 v);

// From 0 to pi, whichever way round is shorter.
double angle_between(Vec2 a, Vec2 b);

Vec2 rotated(Vec2 v, double angle);

// Of two unit vectors. An upper bound on the cosine makes it cheap, so it says no to some that are only just within.
constexpr bool surely_within(Vec2 a, Vec2 b, double angle) {
  const double square = angle * angle;
  return dot(a, b) >= 1 - square / 2 + square * square / 24;
}

// Turns one unit vector towards another, by no more than `step` radians.
Vec2 turned_towards(Vec2 from, Vec2 to, double step);

}  // namespace toepoke
