#include "match/bodies/movement.hpp"

namespace toepoke {

Vec2 position_after(const Match& match, const Player& player, Vec2 wanted, Tick ticks) {
  // The sum of what accelerate() does tick by tick: so many whole steps towards the wanted velocity, then that.
  const double step = acceleration_of(match, player) * tick_seconds;
  const Vec2 change = wanted - player.vel;
  const double steps = at_most(std::floor(length(change) / step), ticks);
  const Vec2 changing = player.vel * steps + unit(change) * (step * steps * (steps + 1) / 2);
  return player.pos + (changing + wanted * (ticks - steps)) * tick_seconds;
}

Vec2 round_the_net(const Match& match, const Player& player, Vec2 move) {
  const Pitch& pitch = match.pitch();
  const double girth = match.tuning(player).movement.body_radius;
  // From the nearer post: past the goal line, and out towards the touchline.
  const auto from_the_post = [&](Vec2 v) {
    return Vec2{std::abs(v.x) - pitch.length / 2, std::abs(v.y) - pitch.goal_width / 2};
  };
  const Vec2 here = from_the_post(player.pos);
  if (here.x < -girth / 2) return move;

  const Vec2 ahead = from_the_post(player.pos + unit(move) * (2 * girth));
  const bool behind = here.x > pitch.goal_depth;
  const bool inside = here.y < 0 && !behind;
  const bool blocked = inside ? ahead.y > -girth : ahead.y < girth && ahead.x < pitch.goal_depth + girth;
  if (!blocked) return move;
  return (behind && here.y < girth ? Vec2{0, sign_of(player.pos.y)} : Vec2{-sign_of(player.pos.x), 0}) * length(move);
}

}  // namespace toepoke
