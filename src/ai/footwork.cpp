#include "ai/footwork.hpp"

#include "core/scalar.hpp"
#include "skills/meeting.hpp"

namespace toepoke {
namespace {

// Bends a run round whoever is most in its way, so that he does not barge into his own carrier.
Vec2 round_the_others(const Situation& now, Vec2 move, double range) {
  const double berth = now.tuning.support.berth;
  const double look_ahead = at_most(3 * berth, range);
  const Vec2 from = now.me().pos;
  const Vec2 ahead = unit(move);
  double swerve = 0;
  const Vec2 midway = from + ahead * (look_ahead / 2);
  now.match.outlook.neighbours.for_each_near(midway, look_ahead / 2 + berth, [&](PlayerIndex index) {
    const Vec2 place = relative_to(now.match.players[index].pos - from, ahead);
    if (place.x <= 0 || place.x > look_ahead || std::abs(place.y) > berth) return;
    const double in_the_way = ramp(std::abs(place.y), berth, 0);
    if (in_the_way > std::abs(swerve)) swerve = -sign_of(place.y) * in_the_way;
  });
  return swerve == 0 ? move : unit(ahead + left_of(ahead) * swerve) * length(move);
}

// Nobody runs flat out to a place that the ball is nowhere near, or jinks about on the way.
Vec2 unhurried(const Turn& turn, Vec2 move, double range) {
  const TempoTuning& tempo = turn.tuning.tempo;
  const double near_the_ball = ramp(distance(turn.me().pos, turn.plan.focus), tempo.jogs_beyond, tempo.runs_within);
  const double urgency =
      turn.match.referee.set_piece ? 1 : at_least(near_the_ball, ramp(range, tempo.late_by / 2, tempo.late_by));
  const Vec2 wanted =
      range < tempo.content_within * (1 - urgency) ? Vec2{} : limited(move, mix(tempo.jog, tempo.cruise, urgency));
  return moved_towards(limited(turn.mind.last_move, tempo.cruise), wanted, tempo.changes_mind * tick_seconds);
}

}  // namespace

Status go_to(Turn& turn, Vec2 place, bool sprint) {
  const double ease_in = turn.tuning.support.ease_in / (sprint ? 2 : 1);
  place = turn.match.pitch().kept_inside(place, 0.5);
  const double range = distance(turn.me().pos, place);
  turn.intent.move = round_the_others(turn, run_to(turn, place, ease_in), range);
  turn.intent.sprint = sprint && range > 2 * ease_in && turn.match.taker() == nobody;
  if (!sprint) turn.intent.move = unhurried(turn, turn.intent.move, range);
  if (range < ease_in / 3) turn.intent.look = turn.ball() - turn.me().pos;
  return Status::Running;
}

bool time_to_look_round(const Turn& turn, Purpose purpose, const Tunable& every) {
  const Tick interval = every.ticks();
  return turn.mind.spot.purpose != purpose ||
         (turn.match.tick + turn.me().slot * interval / max_team_size) % interval == 0;
}

void settle_on(Turn& turn, Purpose purpose, Vec2 spot, double gain) {
  const SupportTuning& tuning = turn.tuning.support;
  turn.mind.spot = {purpose, spot - turn.duty().place,
                    gain > mix(tuning.sprints_tired, tuning.sprints_fresh, turn.me().stamina) &&
                        within(spot, turn.plan.focus, turn.tuning.tempo.jogs_beyond)};
}

}  // namespace toepoke
