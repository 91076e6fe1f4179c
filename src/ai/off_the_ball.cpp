#include "ai/off_the_ball.hpp"

#include "ai/meeting.hpp"
#include "ai/senses.hpp"
#include "ai/weighing.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"

namespace toepoke {
namespace {

constexpr int support_directions = 8;

double room_from_team_mates(const Situation& now, Vec2 place) {
  double room = now.match.pitch().length;
  for (PlayerIndex mate = 0; mate < now.match.players.size(); ++mate) {
    if (now.is_team_mate(mate)) room = at_most(room, distance(now.match.players[mate].pos, place));
  }
  return room;
}

Score rate_support(const Situation& now, Vec2 carrier, Vec2 place) {
  const SupportTuning& weights = now.tuning.support;
  const double pass_seconds = distance(carrier, place) / now.tuning.craft.pass_arrival;
  return Score{}
      .add("open lane", weights.lane, lane_safety(now, carrier, place, pass_seconds / 2))
      .add("space", weights.space, space_at(now, place))
      .add("threat", weights.threat, threat_at(now, place))
      .add("spread", weights.spread, ramp(room_from_team_mates(now, place), 0, now.tuning.senses.free_space))
      .add("nearby", weights.nearby, ramp(distance(now.me().pos, place), 2 * weights.roam, 0));
}

Vec2 best_support_offset(const Situation& now) {
  const Vec2 anchor = now.plan.duties[now.index].anchor;
  const Outlook& outlook = now.match.outlook;
  const Vec2 carrier = now.match.ball.in(outlook.time_to_ball[outlook.designated[now.us()]].sprinting).pos.xy();
  Weighing<Vec2> options{"where to offer a pass", now.index, now.observer};
  options.consider({}, "anchor", anchor, rate_support(now, carrier, anchor));
  for (int turn = 0; turn < support_directions; ++turn) {
    const Vec2 offset =
        direction_at(2 * pi * turn / support_directions) * (now.tuning.support.roam * now.match.attacks(now.us()));
    const Vec2 place = now.match.pitch().kept_inside(anchor + offset, now.tuning.shape.side_margin);
    options.consider(place - anchor, "move", place, rate_support(now, carrier, place));
  }
  // Having passed, he runs on for the return if there is room.
  if (now.match.last_play.player == now.index && now.match.last_play.kind == TouchKind::Pass) {
    const Vec2 place = moved_towards(now.me().pos, now.their_goal(), 2 * now.tuning.support.roam);
    options.consider(
        place - anchor, "run on", place,
        rate_support(now, carrier, place).add("one-two", now.tuning.support.one_two, space_at(now, place)));
  }
  return options.best();
}

Vec2 marking_place(const Situation& now) {
  const Duty& duty = now.plan.duties[now.index];
  if (duty.marks == nobody) return duty.anchor;
  const DefenceTuning& tuning = now.tuning.defence;
  const Player& man = now.match.players[duty.marks];
  const Vec2 goal_side = moved_towards(man.pos + man.vel * tuning.anticipation, now.our_goal(), tuning.goal_side);
  const double worry = ramp(distance(man.pos, now.our_goal()), now.match.pitch().length, now.match.pitch().length / 3);
  return mix(duty.anchor, goal_side, tuning.tightness * worry);
}

// Bends a run round whoever is most in its way, so that he does not barge into his own carrier.
Vec2 round_the_others(const Situation& now, Vec2 move) {
  const SupportTuning& tuning = now.tuning.support;
  const Vec2 ahead = unit(move);
  double swerve = 0;
  for (const Player& player : now.match.players) {
    const Vec2 place = relative_to(player.pos - now.me().pos, ahead);
    if (place.x <= 0 || place.x > 3 * tuning.berth) continue;
    const double in_the_way = ramp(std::abs(place.y), tuning.berth, 0);
    if (in_the_way > std::abs(swerve)) swerve = -sign_of(place.y) * in_the_way;
  }
  return unit(ahead + left_of(ahead) * swerve) * length(move);
}

Status go_to(Turn& turn, Vec2 place) {
  const double ease_in = turn.tuning.support.ease_in;
  turn.intent.move = round_the_others(turn, run_to(turn, turn.match.pitch().kept_inside(place, 1), ease_in));
  turn.intent.sprint =
      !within(turn.me().pos, place, 3 * ease_in) && turn.me().stamina > turn.tuning.defence.sprint_stamina;
  if (within(turn.me().pos, place, ease_in / 3)) turn.intent.look = turn.ball() - turn.me().pos;
  return Status::Running;
}

}  // namespace

Status offer_a_pass(Turn& turn) {
  std::optional<Vec2>& offset = turn.mind.support_offset;
  // Staggered, so that the team does not all change its mind on one tick.
  const Tick every = turn.tuning.support.every.ticks();
  if (!offset || (turn.match.tick + turn.me().slot * every / max_team_size) % every == 0)
    offset = best_support_offset(turn);
  const Duty& duty = turn.plan.duties[turn.index];
  return go_to(turn, mix(marking_place(turn), duty.anchor + *offset, duty.attacking));
}

Status mark_up(Turn& turn) {
  turn.mind.support_offset.reset();
  const Duty& duty = turn.plan.duties[turn.index];
  return go_to(turn, mix(marking_place(turn), duty.anchor, duty.attacking));
}

Status hold_the_shape(Turn& turn) {
  const Duty& duty = turn.plan.duties[turn.index];
  return go_to(turn, mix(marking_place(turn), duty.anchor + turn.mind.support_offset.value_or(Vec2{}), duty.attacking));
}

}  // namespace toepoke
