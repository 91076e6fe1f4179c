#include "game/hash.hpp"

#include <bit>
#include <initializer_list>

namespace toepoke {

std::uint64_t hash_of(const Match& match) {
  std::uint64_t hash = match.random.state();
  const auto add = [&](std::initializer_list<double> values) {
    for (const double value : values) hash = Random{hash ^ std::bit_cast<std::uint64_t>(value)}.next();
  };
  const auto add_counts = [&](std::initializer_list<int> values) {
    for (const int value : values) add({static_cast<double>(value)});
  };

  const Referee& referee = match.referee;
  add_counts({match.tick, referee.clock, referee.score.home, referee.score.away, match.held_by, match.last_touch.tick});
  const Ball& ball = match.ball.now();
  for (const Vec3 v : {ball.pos, ball.vel, ball.spin}) add({v.x, v.y, v.z});
  for (const Player& player : match.players) {
    for (const Vec2 v : {player.pos, player.vel, player.facing}) add({v.x, v.y});
    add({player.stamina, player.stride});
    add_counts({player.action.clip, player.action.age});
  }
  return hash;
}

}  // namespace toepoke
