#include "ai/attack/runs.hpp"

#include "ai/footwork.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"

namespace toepoke {
namespace {

// From 0 to 1: whether our man will be able to look up and play it forward by the time that the run is made.
double carrier_is_ready(const Situation& now) {
  const Match& match = now.match;
  const PlayerIndex carrier = match.outlook.designated[now.us()];
  const double soon = ramp(match.outlook.time_to_ball[carrier].seconds(), 0.7, 0.3);
  const double in_range =
      ramp(distance(now.plan.focus, now.me().pos), now.tuning.carrier.longest_lob, now.tuning.carrier.longest_pass);
  return soon * in_range * ramp(space_at(now, now.plan.focus), 0, 0.4);
}

class Runs {
 public:
  Runs(const Turn& turn, Weighing<Offer>& offers)
      : turn_{turn}, tuning_{turn.tuning.runs}, pitch_{turn.match.pitch()}, offers_{offers} {}

  void in_behind_them() {
    const double line = at_most(turn_.plan.their_last_man, turn_.plan.offside_line);
    const double short_by = line - turn_.depth_of(turn_.me().pos);
    const double depth = at_most(line + tuning_.length, pitch_.length / 2 - pitch_.area_length / 2);
    if (short_by < 0 || short_by > tuning_.from_within || depth < line + 2 || turn_.duty().role == Role::Defender)
      return;
    for (const double across : {-0.5, 0.0, 0.5}) {
      consider("run in behind", {depth * turn_.forward(), turn_.me().pos.y + across * tuning_.length},
               tuning_.in_behind, carrier_is_ready(turn_));
    }
  }

  void overlap() {
    const Vec2 ball = turn_.plan.focus;
    const double wing = sign_of(ball.y);
    const double behind_by = turn_.depth_of(ball - turn_.me().pos);
    const double wide_enough = turn_.duty().asked == SpotJob::Overlap ? 0 : 0.7;
    const bool his_wing = turn_.match.players[turn_.duty().fills_in_for].place.y * turn_.forward() * wing > wide_enough;
    if (!his_wing || behind_by < 0 || behind_by > 1.5 * tuning_.length || turn_.depth_of(ball) < -pitch_.length / 8)
      return;
    const Vec2 round_him = ball + Vec2{turn_.forward() * tuning_.length, wing * tuning_.length / 2};
    consider("overlap", round_him, tuning_.overlap, ramp(std::abs(ball.y), pitch_.width / 8, pitch_.width / 4));
  }

  void into_the_box() {
    const double cross_is_on = on_the_wing(turn_, turn_.plan.focus);
    if (cross_is_on == 0 || turn_.duty().stays_out_of_the_box()) return;
    const Vec2 spot = pitch_.penalty_spot(turn_.forward());
    const Vec2 to_the_near_post{0, sign_of(turn_.plan.focus.y) * pitch_.goal_width * 0.4};
    const Vec2 six_yards = mix(spot, turn_.their_goal(), 0.35);
    for (const Vec2 place : {six_yards + to_the_near_post, six_yards - to_the_near_post, spot}) {
      if (within(place, turn_.me().pos, 2 * tuning_.length))
        consider("attack the box", place, tuning_.into_the_box, cross_is_on);
    }
  }

  void one_two() {
    const PastTouch& pass = turn_.match.last_play;
    if (pass.player != turn_.index || pass.kind != TouchKind::Pass) return;
    consider("run on", running_on(turn_), tuning_.one_two, space_at(turn_, running_on(turn_)));
  }

 private:
  // A run is for where the ball will go and not where he could be found now, so the map's lane and leash do not apply.
  void consider(std::string_view name, Vec2 to, double weight, double timing) {
    const SupportTuning& weights = turn_.tuning.support;
    const Vec2 spot = pitch_.kept_inside(to, 2 * turn_.skills.craft.wall_margin);
    const double keenness = turn_.level.runs * (1 + turn_.plan.temper.daring * turn_.tuning.style.directness);
    offers_.consider(
        {spot, true}, name, spot,
        Score{}
            .add("the moment", weight * keenness, timing)
            .add("space", weights.space, space_at(turn_, spot))
            .add("threat", weights.threat * (1 - turn_.duty().defensiveness), threat_at(turn_, spot))
            .add("spread", weights.spread, elbow_room(turn_, spot, weights.ray_length))
            .add("far to go", -weights.nearby, ramp(distance(turn_.me().pos, spot), 0, 2 * tuning_.length)));
  }

  const Turn& turn_;
  const RunTuning& tuning_;
  const Pitch& pitch_;
  Weighing<Offer>& offers_;
};

}  // namespace

void add_runs(const Turn& turn, Weighing<Offer>& offers) {
  const RunTuning& tuning = turn.tuning.runs;
  const bool rested =
      turn.match.tick >= turn.mind.run.until + tuning.rests.ticks() && turn.me().stamina >= tuning.stamina;
  const bool must_stay =
      turn.duty().job == Job::Backer || turn.duty().asked == SpotJob::StayBack || turn.keeps_goal(turn.index);
  if (turn.tuning.systems.runs == 0 || !rested || must_stay || turn.match.referee.set_piece) return;
  Runs runs{turn, offers};
  runs.in_behind_them();
  runs.overlap();
  runs.into_the_box();
  runs.one_two();
}

void set_off(Turn& turn, Vec2 to) {
  const RunTuning& tuning = turn.tuning.runs;
  turn.mind.run = {.to = to,
                   .until = turn.match.tick + tuning.lasts.ticks(),
                   .checks_short_by = turn.tuning.support.onside_by + turn.random.bell(tuning.mistimes)};
  turn.mind.spot = {};
}

bool is_on_a_run(const Turn& turn) { return turn.match.tick < turn.mind.run.until; }

Status make_the_run(Turn& turn) {
  Run& run = turn.mind.run;
  const double line = turn.plan.offside_line - run.checks_short_by;
  // He shouts as he is about to break the line, so that the pass is struck while he is still onside.
  const double to_go = at_most(line, turn.depth_of(run.to)) - turn.depth_of(turn.me().pos);
  if (!run.has_called && to_go < turn.tuning.runs.from_within / 2 && turn.match.outlook.control[turn.us()]) {
    run.has_called = true;
    turn.mind.shout = Shout::PassToMe;
  }
  return go_to(turn, {at_most(turn.depth_of(run.to), line) * turn.forward(), run.to.y}, true);
}

Vec2 running_on(const Situation& now) { return moved_towards(now.me().pos, now.their_goal(), now.tuning.runs.length); }

}  // namespace toepoke
