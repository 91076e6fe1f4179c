#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "core/file_error.hpp"
#include "core/scalar.hpp"
#include "imports/swos_files.hpp"

namespace toepoke::imports {
namespace {

constexpr std::size_t name_bytes = 9;
constexpr std::size_t outfielders = 10;
constexpr std::size_t zones = 35;
constexpr unsigned widest = 14;  // across the pitch from the right touchline; along it there are 16 steps

// A tactic gives a place for each of the ball's zones, and our teams move as a shape, so the mean is kept.
Vec2 mean_place(std::string_view places, const std::string& file) {
  Vec2 sum;
  for (const char place : places) {
    const auto byte = static_cast<unsigned char>(place);
    const unsigned across = byte >> 4U;
    if (across > widest)
      throw FileError{file + ": it is damaged, or is no SWOS tactic; it puts a player off the pitch"};
    sum += Vec2{static_cast<double>(byte & 15U), static_cast<double>(across)};
  }
  return sum / zones;
}

struct Lines {
  int defenders = 4;
  int strikers = 2;
};

// A tactic has no roles, but its last byte names the built-in one that it was made from.
Lines lines_of(unsigned char built_in) {
  constexpr auto all = std::to_array<Lines>(
      {{4, 2}, {5, 1}, {4, 1}, {5, 2}, {3, 2}, {4, 3}, {4, 4}, {3, 3}, {4, 2}, {5, 3}, {4, 3}, {5, 1}});
  return built_in < all.size() ? all.at(built_in) : Lines{};
}

Role role_of(Vec2 place, const std::vector<Vec2>& places, Lines lines) {
  if (std::ranges::count_if(places, [&](Vec2 other) { return other.x < place.x; }) < lines.defenders)
    return Role::Defender;
  const auto ahead = std::ranges::count_if(places, [&](Vec2 other) { return other.x > place.x; });
  return ahead < lines.strikers ? Role::Striker : Role::Midfielder;
}

double hundredths(double value) { return std::round(value * 100) / 100; }

}  // namespace

SwosTactic read_swos_tactic(std::string_view bytes, const std::string& file) {
  if (bytes.size() != swos_tactic_bytes) {
    throw FileError{fmt::format("{}: it is {}, or is no SWOS tactic; one has {} bytes, and it has {}", file,
                                bytes.size() < swos_tactic_bytes ? "cut short" : "too long", swos_tactic_bytes,
                                bytes.size())};
  }
  std::vector<Vec2> places;
  places.reserve(outfielders);
  for (std::size_t player = 0; player < outfielders; ++player)
    places.push_back(mean_place(bytes.substr(name_bytes + player * zones, zones), file));

  // A formation fills its rectangle from back to front, and keeps its middle across.
  const auto [back, front] = std::ranges::minmax(places, {}, &Vec2::x);
  if (front.x - back.x < 1)
    throw FileError{file + ": it is damaged, or is no SWOS tactic; all its players stand in one line"};
  const auto from_the_middle = [](Vec2 place) { return std::abs(place.y - widest / 2.0); };
  const double half_width = at_least(from_the_middle(std::ranges::max(places, {}, from_the_middle)), 1);
  Formation formation{{Role::Keeper, {-1, 0}}};
  for (const Vec2 place : places) {
    formation.push_back(
        {role_of(place, places, lines_of(static_cast<unsigned char>(bytes.back()))),
         {hundredths(mix(-1, 1, ramp(place.x, back.x, front.x))), hundredths((place.y - widest / 2.0) / half_width)}});
  }
  return {swos_text(bytes.substr(0, name_bytes)), formation};
}

}  // namespace toepoke::imports
