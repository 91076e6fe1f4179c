#include "workshop/spots.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "core/scalar.hpp"

namespace toepoke::workshop {
namespace {

Spot in_most_room(const Formation& formation) {
  const auto room_at = [&](Vec2 place) {
    double room = 2;
    for (const Spot& spot : formation) {
      if (spot.role != Role::Keeper) room = at_most(room, distance(spot.place, place));
    }
    return room;
  };
  Spot best;
  for (const auto& [role, x] : {std::pair{Role::Midfielder, 0.0}, {Role::Defender, -1.0}, {Role::Striker, 1.0}}) {
    for (const double y : {0.0, -0.4, 0.4, -0.8, 0.8}) {
      if (room_at({x, y}) > room_at(best.place)) best = {role, {x, y}};
    }
  }
  return best;
}

}  // namespace

void move_spot(Spot& spot, Vec2 place) {
  // Adding 0 turns -0 into 0, which a file would otherwise show.
  const auto snapped = [](double value) { return std::round(between(value, -1, 1) * 20) / 20 + 0.0; };
  if (spot.role != Role::Keeper) spot.place = {snapped(place.x), snapped(place.y)};
}

void resize(Formation& formation, int size) {
  while (std::ssize(formation) < size) formation.push_back(in_most_room(formation));
  formation.resize(size);
}

void set_keeper(Formation& formation, bool keeper) {
  if (keeper == (formation.front().role == Role::Keeper)) return;
  formation.front() = keeper ? Spot{Role::Keeper, {-1, 0}} : in_most_room(formation);
}

void set_taker(Formation& formation, int spot, DeadBall kind, bool takes) {
  for (int place = 0; place < std::ssize(formation); ++place) {
    Orders& orders = formation[place].orders;
    if (place == spot || takes) orders.takes(kind) = takes && place == spot;
    if (!orders.takes(DeadBall::Corners) && !orders.takes(DeadBall::FreeKicks)) orders.routine.reset();
  }
}

std::string lines_of(const Formation& formation) {
  std::vector<std::ptrdiff_t> lines;
  for (const Role role : {Role::Defender, Role::Midfielder, Role::Striker}) {
    if (const auto count = std::ranges::count(formation, role, &Spot::role); count > 0) lines.push_back(count);
  }
  return fmt::to_string(fmt::join(lines, "-"));
}

}  // namespace toepoke::workshop
