#include "screens/match/rumble.hpp"

#include "screens/console.hpp"

namespace toepoke::screens {
namespace {

struct Jolt {
  double strength;
  double seconds;
};

constexpr Jolt shot{0.45, 0.09};
constexpr Jolt tackle{0.6, 0.12};
constexpr Jolt foul{0.9, 0.2};
constexpr Jolt scored{1, 0.5};
constexpr Jolt conceded{0.3, 0.25};

std::optional<Jolt> jolt_for(const Event& event, const Seat& seat) {
  if (const auto* goal = std::get_if<Goal>(&event)) return goal->side == seat.setup.side ? scored : conceded;
  if (const auto* trip = std::get_if<Foul>(&event); trip && (trip->on == seat.player || trip->player == seat.player)) {
    return foul;
  }
  const auto* touch = std::get_if<Touch>(&event);
  if (!touch || touch->player != seat.player) return std::nullopt;
  if (touch->kind == TouchKind::Shot) return shot;
  return touch->kind == TouchKind::Tackle ? std::optional{tackle} : std::nullopt;
}

}  // namespace

void rumble(Console& console, const Game& game) {
  if (!console.settings.rumble) return;
  for (int seat = 0; seat < std::min(console.roster.size(), game.seats().size()); ++seat) {
    const std::optional<Device> device = console.roster.people()[seat].device;
    if (!device || !input::is_pad(*device)) continue;
    for (const Event& event : game.match().events) {
      const std::optional<Jolt> jolt = jolt_for(event, game.seats()[seat]);
      if (jolt) console.devices.gamepads().rumble(input::pad_number(*device), jolt->strength, jolt->seconds);
    }
  }
}

}  // namespace toepoke::screens
