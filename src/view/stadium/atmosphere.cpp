#include "view/stadium/atmosphere.hpp"

#include "core/scalar.hpp"

namespace toepoke::view {
namespace {

using enum Feeling::Kind;

constexpr Tick moment_lasts = 100;
constexpr double murmur = 0.14;
constexpr double danger_begins = 0.4;  // of the pitch's length from the goal
constexpr double danger_peaks = 0.1;

BySide<Feeling> for_and_against(Side side, Feeling theirs, Feeling others) {
  return side == Side::Home ? BySide<Feeling>{theirs, others} : BySide<Feeling>{others, theirs};
}

BySide<Feeling> triumph_of(Side side) { return for_and_against(side, {Joy, 1}, {Misery, 0.85}); }

BySide<Feeling> miss_by(Side side) { return for_and_against(side, {Agony, 0.9}, {Hope, 0.8}); }

Side attacking(double x, const Snapshot& now) { return x * now.home_attacks > 0 ? Side::Home : Side::Away; }

std::optional<BySide<Feeling>> reaction_to(const Event& event, const Snapshot& now) {
  if (const auto* kick = std::get_if<ShootoutKick>(&event); kick && kick->player != nobody) {
    const Side side = now.players[kick->player].side;
    return kick->scored ? triumph_of(side) : for_and_against(side, {Agony, 1}, {Joy, 1});
  }
  if (const auto* rebound = std::get_if<Rebound>(&event); rebound && rebound->from == Obstacle::Frame) {
    return miss_by(attacking(rebound->ball.x, now));
  }
  if (const auto* touch = std::get_if<Touch>(&event); touch && touch->kind == TouchKind::Save) {
    return miss_by(attacking(touch->ball.x, now));
  }
  return std::nullopt;
}

}  // namespace

void Atmosphere::watch(const Snapshot& now) {
  for (const Event& event : now.events) {
    if (const auto reaction = reaction_to(event, now)) {
      moment_ = *reaction;
      moment_began_ = now.tick;
    }
  }
}

BySide<Feeling> Atmosphere::feelings(const Snapshot& now) const {
  if (now.phase == Phase::Goal && now.last_goal) return triumph_of(now.last_goal->side);
  if (now.phase == Phase::FullTime) {
    const auto winner = now.winner();
    return winner ? triumph_of(*winner) : BySide<Feeling>{{Hope, 0.6}, {Hope, 0.6}};
  }
  if (const Tick age = now.tick - moment_began_; age < moment_lasts) {
    BySide<Feeling> fading = moment_;
    for (const Side side : both_sides) fading[side].strength *= ramp(age, moment_lasts, moment_lasts / 2.0);
    return fading;
  }
  const double from_goal = distance(now.ball.pos.xy(), pitch_.goal(sign_of(now.ball.pos.x))) / pitch_.length;
  const double hope = mix(murmur, 0.8, ramp(from_goal, danger_begins, danger_peaks));
  return for_and_against(attacking(now.ball.pos.x, now), {Hope, hope}, {Hope, murmur});
}

}  // namespace toepoke::view
