#include "ai/keeper/shot_stopping.hpp"

#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

// With longer than this he turns and runs; with less he must side-step, facing the ball. In seconds.
constexpr double time_to_run = 0.55;

// When the ball will be at his goal line, if it is going in or near enough to worry him.
std::optional<Tick> ticks_to_danger(const Situation& now) {
  const Pitch& pitch = now.match.pitch();
  const double end = -now.match.attacks(now.us());
  const double margin = now.tuning.keeper.leaves_beyond;
  const double line = pitch.length / 2 - 2 * pitch.ball_radius - now.match.ball.longest_step();
  for (Tick ticks = 0; ticks <= BallPath::horizon; ++ticks) {
    const Ball& ball = now.match.ball.in(ticks);
    const bool near_the_frame =
        std::abs(ball.pos.y) < pitch.goal_width / 2 + margin && ball.pos.z < pitch.goal_height + margin;
    if (ball.pos.x * end > line && ball.vel.x * end > 0 && near_the_frame) return ticks;
  }
  return std::nullopt;
}

double distance_on_foot(const Situation& now, double seconds) {
  const double running = at_least(seconds - time_to_run, 0);
  return running * full_speed(now.match, now.me(), true) + (seconds - running) * now.tuning.keeper.side_step;
}

// The first entry that he can get behind on his feet; failing that, the one that leaves his dive least to do.
std::optional<Tick> best_entry(const Situation& now, Tick at_the_line) {
  const double forward = now.match.attacks(now.us());

  std::optional<Tick> best;
  double least_short = 0;
  for (Tick ticks = 1; ticks <= at_the_line + 1; ++ticks) {
    const Vec3 ball = now.match.ball.in(ticks).pos;
    if (!now.match.may_handle(now.me(), ball.xy()) || !within_height(now.match, now.me(), ball)) continue;
    const double short_by = distance(now.me().pos, ball.xy()) - distance_on_foot(now, to_seconds(ticks));
    if (short_by < -now.tuning.keeper.standing_reach) return ticks;
    // A dive forwards would take him into the attacker.
    const bool in_front = (ball.x - now.me().pos.x) * forward > now.tuning.keeper.standing_reach;
    if (in_front || (best && short_by >= least_short)) continue;
    best = ticks;
    least_short = short_by;
  }
  return best;
}

// One of them will get to it before he does; and if not, there will still be time to deal with it.
bool is_really_a_pass(const Situation& now, Tick his_entry, Tick at_the_line) {
  const Tick theirs = their_first_touch(now);
  return theirs <= his_entry && to_seconds(at_the_line - theirs) > time_to_run + now.tuning.keeper.reads_every;
}

// A penalty gives no time to react, so he picks a side beforehand: +1, -1, or 0 to stay up.
double guess_at_penalty(Turn& turn) {
  constexpr double leaning = 0.4;  // a stick less far over than this picks no side
  if (const auto stick = turn.mind.picked_dive) return std::abs(*stick) < leaning ? 0 : sign_of(*stick);
  if (turn.random.chance(turn.tuning.set_piece.stays_up)) return 0;
  return turn.random.chance(0.5) ? 1 : -1;
}

// The right way, he is off sooner than usual and can see the ball. The wrong way, he dives at nothing.
void go_with_the_guess(Turn& turn) {
  const double side = guess_at_penalty(turn);
  if (side == 0) return;
  ShotReading& shot = turn.mind.shot;
  shot.reacts_at -= (shot.reacts_at - shot.kicked_at) / 3;
  const auto danger = ticks_to_danger(turn);
  if (danger && turn.match.ball.in(*danger).pos.y * side > turn.tuning.keeper.standing_reach) return;
  shot.meet = at_height(turn.our_goal() + Vec2{0, side * turn.match.pitch().goal_width / 2}, 1);
  shot.meet_at = shot.kicked_at + turn.tuning.keeper.dives_within.ticks();
  shot.read_at = shot.meet_at;
}

void notice_kick(Turn& turn) {
  const PastTouch& touch = turn.match.last_touch;
  ShotReading& shot = turn.mind.shot;
  if (touch.tick == shot.kicked_at) return;
  const double spread = turn.tuning.keeper.reaction_spread;
  const double reaction = turn.level.keeper_reaction * turn.random.uniform(1 - spread, 1 + spread);
  const double across = turn.random.bell(1);
  const double up = turn.random.bell(1);
  const bool gentle = touch.kind == TouchKind::Dribble || touch.kind == TouchKind::Trap || touch.player == turn.index;
  shot = {.kicked_at = touch.tick,
          .reacts_at = touch.tick + (gentle ? 0 : to_ticks(reaction)),
          .misjudgement = {across, up}};
  if (touch.kind == TouchKind::Shot && turn.index == keeper_facing_a_penalty(turn.match)) go_with_the_guess(turn);
}

}  // namespace

Tick their_first_touch(const Situation& now) {
  constexpr double best_leap = 0.4;  // m above the usual
  const PlayerIndex rival = now.match.outlook.designated[now.them()];
  if (rival == nobody) return BallPath::horizon;
  const Tick expected = std::min(now.match.outlook.time_to_ball[rival].sprinting, BallPath::horizon);
  const double highest = now.match.tuning(now.match.players[rival]).outlook.highest + best_leap;
  for (Tick ticks = 0; ticks < expected; ticks += 2) {
    const Ball& ball = now.match.ball.in(ticks);
    const bool dropping = ball.vel.z < 0 && ball.pos.z > now.tuning.meeting.highest_trap && ball.pos.z <= highest;
    if (dropping && race_to(now, ball.pos.xy(), to_seconds(ticks)) < 1) return ticks;
  }
  return expected;
}

void read_the_shot(Turn& turn) {
  notice_kick(turn);
  ShotReading& shot = turn.mind.shot;
  const KeeperTuning& tuning = turn.tuning.keeper;
  const Tick now = turn.match.tick;
  if (now < shot.reacts_at || now - shot.read_at < tuning.reads_every.ticks()) return;
  shot.read_at = now;
  shot.meet.reset();
  if (!turn.match.referee.ball_is_live()) return;

  const auto danger = turn.match.carry.player == nobody ? ticks_to_danger(turn) : std::nullopt;
  const auto entry = danger ? best_entry(turn, *danger) : std::nullopt;
  if (!entry || is_really_a_pass(turn, *entry, *danger)) return;
  const Vec3 vel = turn.match.ball.in(*entry).vel;
  // A slow ball is easy to read, and so is one that is coming straight at him.
  const double range = distance(turn.me().pos, turn.match.ball.in(*entry).pos.xy());
  const double error = rated(tuning.misjudge, -turn.me().ratings.keeping, tuning.keeping_spread) *
                       ramp(length(vel), tuning.judges_below, turn.tuning.craft.hardest_shot) *
                       ramp(range, 0, tuning.diving_reach);
  shot.meet = turn.match.ball_centre(*entry) +
              at_height(left_of(unit(vel.xy())) * shot.misjudgement.x, shot.misjudgement.y) * error;
  shot.meet_at = now + *entry;
}

bool has_not_reacted(const Turn& turn) { return turn.match.tick < turn.mind.shot.reacts_at; }

bool shot_is_coming(const Turn& turn) { return turn.mind.shot.meet.has_value(); }

bool only_a_dive_will_do(const Turn& turn) {
  const ShotReading& shot = turn.mind.shot;
  const KeeperTuning& tuning = turn.tuning.keeper;
  const Tick left = shot.meet_at - turn.match.tick;
  if (!shot.meet || left < 0 || left > tuning.dives_within.ticks() || busy_for(turn.match, turn.me()) > 0) return false;
  const double range = distance(turn.me().pos, shot.meet->xy());
  const bool in_front = (shot.meet->x - turn.me().pos.x) * turn.match.attacks(turn.us()) > tuning.standing_reach;
  return !in_front && range > tuning.standing_reach + tuning.side_step * to_seconds(left) / 2;
}

// Before he has had time to think, his hands still go to a ball that passes right by him.
Status stay_set(Turn& turn) {
  const Vec2 later = turn.match.ball.in(turn.mind.shot.reacts_at - turn.match.tick + 1).pos.xy();
  const Vec2 nearest = closest_on_segment(turn.ball(), later, turn.me().pos);
  if (within(nearest, turn.me().pos, turn.tuning.keeper.standing_reach)) turn.intent.play = Catch{};
  turn.intent.look = turn.ball() - turn.me().pos;
  return Status::Running;
}

Status get_behind_it(Turn& turn) {
  const ShotReading& shot = turn.mind.shot;
  const double left = to_seconds(shot.meet_at - turn.match.tick);
  const bool running = left > time_to_run;
  const double speed = full_speed(turn.match, turn.me(), running);
  const Vec2 step = shot.meet->xy() - turn.me().pos;
  const double fastest = running ? 1 : at_most(turn.tuning.keeper.side_step / speed, 1);
  turn.intent = {
      .move = limited(step, 1) * fastest, .sprint = running, .look = turn.ball() - turn.me().pos, .play = Catch{}};
  return Status::Running;
}

Status dive(Turn& turn) {
  const Clip& clip = turn.match.clip(turn.me());
  if (clip.use == ClipUse::Dive) return turn.me().action.age + 1 >= clip.duration() ? Status::Done : Status::Running;
  const ShotReading& shot = turn.mind.shot;
  if (!shot.meet) return Status::Failed;
  turn.intent.play = Dive{*shot.meet, shot.meet_at - turn.match.tick, turn.level.dive_speed};
  return Status::Running;
}

}  // namespace toepoke
