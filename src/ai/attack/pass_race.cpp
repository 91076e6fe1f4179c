#include "ai/attack/pass_race.hpp"

#include "ai/senses.hpp"
#include "ball/flight.hpp"
#include "ball/launch.hpp"
#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"

namespace toepoke {
namespace {

// The path is followed in steps this long, in seconds: a fraction of the cost, and within a stride of the truth.
constexpr double step = 0.1;
constexpr int most_steps = 26;

Ball as_kicked(const Situation& now, Vec3 from, const Kick& kick) {
  if (kick.flight == Flight::Lofted) {
    return {.pos = from, .vel = loft_onto(from, kick.target, kick.hang_time, now.match.surface(), 2 * step)};
  }
  const Vec2 velocity = unit((kick.target - from).xy()) * kick.speed;
  return {.pos = at_height(from.xy(), 0), .vel = at_height(velocity, 0), .spin = rolling_spin(velocity)};
}

// The receiver is told that it is coming, so he needs no time to react; only to change his run.
class Receiver {
 public:
  Receiver(const Situation& now, const Player& player)
      : speed_{full_speed(now.match, player, true)},
        reach_{now.match.tuning(player).outlook.reach},
        turning_{speed_ / acceleration_of(now.match, player) / 2},
        from_{player.pos + player.vel * turning_} {}

  [[nodiscard]] double time_to(Vec2 place) const {
    return turning_ + at_least(distance(from_, place) - reach_, 0) / speed_;
  }

 private:
  double speed_;
  double reach_;
  double turning_;
  Vec2 from_;
};

}  // namespace

PassRace race_for(const Situation& now, Vec3 from, const Kick& kick, double caution) {
  const Pitch& pitch = now.match.pitch();
  const SenseTuning& senses = now.skills.senses;
  const Receiver receiver{now, now.match.players[kick.receiver]};
  const Vec2 meant_for = kick.rebound_to.value_or(kick.target.xy());
  const double highest = now.match.tuning(now.me()).outlook.highest;
  Ball ball = as_kicked(now, from, kick);

  // Before anyone can react, it has only to miss them; or to get over them.
  const double unanswered =
      ball.vel.z > 0 ? at_most(senses.their_reaction, highest / ball.vel.z) : senses.their_reaction.value;
  double safety = gets_away(now, from.xy(), from.xy() + ball.vel.xy() * unanswered);

  PassRace race;
  for (int steps = 1; steps <= most_steps && safety > 0; ++steps) {
    ball = pitch.walls ? advanced(ball, pitch, now.match.surface(), step)
                       : advanced_in_the_open(ball, now.match.surface(), step);
    const Vec2 pos = ball.pos.xy();
    const double seconds = steps * step;
    if (!pitch.walls && pitch.kept_inside(pos, now.skills.craft.wall_margin / 2) != pos &&
        dot(ball.vel.xy(), pos) > 0 && steps > 2)
      break;
    if (ball.pos.z > highest || seconds <= senses.their_reaction) continue;

    const double theirs = their_time_to(now, pos);
    const double unchallenged = race_rating(now, theirs - seconds * caution);
    const double his = receiver.time_to(pos);
    if (his <= seconds) {
      // If both can be there, it is a duel that the nearer is likelier to win.
      const double duel = now.tuning.carrier.duel_odds * ramp(theirs - his, 0, 2 * senses.their_reaction);
      const double here = at_most(safety, mix(duel, 1, unchallenged));
      // He lets it run on to where it was sent only while that costs nothing.
      if (here < race.safety) break;
      race = {here, ball.pos};
      if (dot(meant_for - pos, ball.vel.xy()) <= 0 && within(pos, meant_for, now.skills.meeting.target_range)) break;
    }
    safety = at_most(safety, unchallenged);
  }
  return race;
}

}  // namespace toepoke
