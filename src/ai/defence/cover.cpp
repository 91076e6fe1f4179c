#include "ai/defence/cover.hpp"

#include "ai/footwork.hpp"
#include "ai/senses.hpp"
#include "ai/team/jobs.hpp"
#include "ai/team/marking.hpp"
#include "core/scalar.hpp"
#include "skills/kicks.hpp"
#include "skills/meeting.hpp"

namespace toepoke {
namespace {

Vec2 behind_the_presser(const Situation& now) {
  return moved_towards(now.plan.focus, now.our_goal(), now.tuning.cover.backs_up_at);
}

// Where he would first get between the ball and the goal.
Vec2 on_the_line_of_the_shot(const Situation& now) {
  const Vec2 from = moved_towards(now.plan.focus, now.our_goal(), now.tuning.defence.jockey_off);
  const Vec2 nearest = closest_on_segment(from, now.our_goal(), now.me().pos);
  // He aims further back the further he has to come, since the carrier will not wait.
  return moved_towards(nearest, moved_towards(now.our_goal(), from, 1), distance(nearest, now.me().pos) / 2);
}

// What there is for him to cover, wherever he stands.
struct Threats {
  FixedVector<Vec2, max_team_size> receivers;  // to whom a pass would go near him
  Vec2 before_the_goal;
  Vec2 behind_the_presser;
  double from_his_man = 0;
  double from_the_ball = 0;
  double from_a_shot = 0;
};

Threats threats_to(const Situation& now) {
  const Vec2 ball = now.plan.focus;
  const Duty& duty = now.duty();
  Threats threats{.before_the_goal = guards_place(now.tuning.jobs, now.our_goal(), ball),
                  .behind_the_presser = behind_the_presser(now),
                  .from_his_man = duty.marks == nobody ? 0 : danger_at(now, duty.marking_place),
                  .from_the_ball = danger_at(now, ball),
                  .from_a_shot = their_chance(now, ball)};
  for (const Vec2 man : now.plan.opposition.outfield) {
    const bool could_be_found =
        !within(man, ball, now.tuning.carrier.shortest_pass) && within(man, ball, now.tuning.carrier.longest_pass);
    if (could_be_found && within(mix(ball, man, now.tuning.cover.cuts_at), duty.place, now.tuning.defence.zone * 0.7))
      threats.receivers.push_back(man);
  }
  return threats;
}

Score rate(const Situation& now, Vec2 spot, const Threats& threats) {
  const CoverTuning& weights = now.tuning.cover;
  const Duty& duty = now.duty();
  const Vec2 ball = now.plan.focus;
  const double zone = now.tuning.defence.zone;
  const auto covers = [&](Vec2 place) {
    return within(spot, place, weights.reach) ? ramp(distance(spot, place), weights.reach, 0) : 0;
  };

  double cuts_pass = 0;
  for (const Vec2 man : threats.receivers) {
    if (const double cut = covers(closest_on_segment(ball, man, spot)); cut > 0)
      cuts_pass = at_least(cuts_pass, cut * danger_at(now, man));
  }
  const double keen = rated(1, now.plan.temper.style.pressing, now.tuning.style.pressing);
  return Score{}
      .add("in shape", weights.in_shape, ramp(distance(spot, duty.place), zone, 0))
      .add("marks his man", weights.marks * duty.defensiveness, covers(duty.marking_place) * threats.from_his_man)
      .add("cuts a pass", weights.cuts_pass, cuts_pass)
      .add("blocks a shot", weights.blocks_shot,
           covers(closest_on_segment(ball, now.our_goal(), spot)) * threats.from_a_shot)
      .add("guards the goal", weights.guards_goal, covers(threats.before_the_goal) * threats.from_the_ball)
      .add("backs up", weights.backs_up * keen, covers(threats.behind_the_presser))
      .add("far to go", -weights.far_to_go, ramp(distance(spot, now.me().pos), 0, zone))
      .add("far from the ball", -weights.far_from_ball, ramp(distance(spot, ball), 0, now.match.pitch().length / 2))
      .add("crowding", -weights.crowding, 1 - elbow_room(now, spot, 1.5 * weights.reach))
      .add("second tackler", -weights.second_tackler / keen, ramp(distance(spot, ball), weights.backs_up_at, 0));
}

void look_round(Turn& turn) {
  const Duty& duty = turn.duty();
  const Threats threats = threats_to(turn);
  Weighing<Vec2> spots{cover_question, turn.index, turn.observer, duty.place};
  const auto consider = [&](std::string_view name, Vec2 wanted) {
    if (!within(wanted, duty.place, turn.tuning.defence.zone)) return;
    const Vec2 spot = in_line(turn.plan, duty, turn.tuning.defence, turn.forward(), wanted);
    spots.consider(spot, name, spot, rate(turn, spot, threats));
  };

  consider("his place", duty.place);
  if (duty.marks != nobody) consider("his man", duty.marking_place);
  for (const Vec2 man : threats.receivers)
    consider("a pass line", mix(turn.plan.focus, man, turn.tuning.cover.cuts_at));
  if (threats.from_a_shot > 0) consider("the shot line", on_the_line_of_the_shot(turn));
  consider("before the goal", threats.before_the_goal);
  consider("behind the presser", threats.behind_the_presser);
  for (int guess = 0; guess < 2; ++guess)
    consider("nearby", duty.place + ray_direction(turn.random.below(ray_count)) * turn.tuning.cover.reach);
  settle_on(turn, Purpose::Cover, spots.best(), spots.best_score() - rate(turn, turn.me().pos, threats).total());
}

bool his_man_is_away(const Turn& turn) {
  if (turn.duty().marks == nobody) return false;
  const Player& man = turn.match.players[turn.duty().marks];
  return man.sprinting && within(man.pos, turn.our_goal(), turn.tuning.defence.tracks_within);
}

}  // namespace

Score rate_cover(const Situation& now, Vec2 spot) { return rate(now, spot, threats_to(now)); }

Status mark_and_cover(Turn& turn) {
  if (turn.plan.temper.hunting == 1 && turn.duty().marks != nobody) return go_to(turn, turn.duty().place, true);
  if (time_to_look_round(turn, Purpose::Cover, turn.tuning.cover.every)) look_round(turn);
  const Vec2 spot = turn.duty().place + turn.mind.spot.offset;
  return go_to(turn, in_line(turn.plan, turn.duty(), turn.tuning.defence, turn.forward(), spot),
               turn.mind.spot.sprint || his_man_is_away(turn));
}

Status hold_the_zone(Turn& turn) {
  turn.mind.spot = {};
  return go_to(turn, turn.duty().place, false);
}

bool could_block_the_shot(const Turn& turn) {
  return turn.plan.goal_is_open && within(closest_on_segment(turn.plan.focus, turn.our_goal(), turn.me().pos),
                                          turn.me().pos, turn.tuning.defence.covers_within);
}

Status block_the_shot(Turn& turn) { return go_to(turn, on_the_line_of_the_shot(turn), true); }

bool is_near_the_ball_and_wrong_side(const Turn& turn) {
  return turn.match.taker() == nobody && turn.time_to_ball().range < turn.tuning.defence.near_ball &&
         distance(turn.me().pos, turn.our_goal()) > distance(turn.ball(), turn.our_goal());
}

Status get_goal_side(Turn& turn) {
  // In his own third, a ball that comes within reach on the way is got rid of.
  if (turn.depth_of(turn.ball()) < -turn.match.pitch().length / 6)
    turn.intent.play = clearance_from(turn, turn.ball(), sign_of(turn.ball().y));
  return go_to(turn, behind_the_presser(turn), true);
}

Status keep_away(Turn& turn) {
  const Vec2 from_the_ball = turn.duty().place - turn.ball();
  const double range = at_least(length(from_the_ball), turn.tuning.defence.keeps_away);
  // One who is too near backs straight off first, or his way to his place could take him through it.
  const bool too_near = within(turn.me().pos, turn.ball(), turn.tuning.defence.keeps_away * 0.75);
  const Vec2 way = too_near ? turn.me().pos - turn.ball() : from_the_ball;
  return go_to(turn, turn.ball() + unit(way, {-turn.forward(), 0}) * range, false);
}

Status guard_the_goal(Turn& turn) {
  // A carrier may shoot at any moment, so it does not do to run ahead of him.
  constexpr double lead = 0.4;  // of the way to where the ball is going
  const Vec2 danger = turn.match.carry.player == nobody ? turn.plan.focus : mix(turn.ball(), turn.plan.focus, lead);
  const Vec2 by_the_goal = guards_place(turn.tuning.jobs, turn.our_goal(), danger);
  // With a keeper behind him he need only be last man.
  const Vec2 last_man = closest_on_segment(by_the_goal, behind_the_presser(turn), turn.duty().place);
  if (turn.match.setup->mode.keepers) return go_to(turn, last_man, true);

  // With none, he gets behind the ball if it is on its way in.
  constexpr double ease_in = 0.9;  // m
  const BallPath& path = turn.match.ball;
  const auto going_in =
      turn.match.carry.player == nobody ? path.ticks_to_goal(turn.match.pitch(), -turn.forward()) : std::nullopt;
  const Vec2 place =
      going_in ? closest_on_segment(turn.ball(), path.in(*going_in).pos.xy(), turn.me().pos) : by_the_goal;
  turn.intent = {.move = run_to(turn, place, ease_in),
                 .sprint = !within(place, turn.me().pos, turn.tuning.defence.near_ball),
                 .look = turn.ball() - turn.me().pos};
  return Status::Running;
}

}  // namespace toepoke
