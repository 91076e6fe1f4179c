#include "ai/keeper/shot_stopping.hpp"

#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "match/clips/playback.hpp"
#include "match/outlook/time_to_ball.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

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

bool is_in_front(const Situation& now, Vec2 place) {
  return (place.x - now.me().pos.x) * now.forward() > now.tuning.keeper.standing_reach;
}

// His hands are in front of him, so on the very edge of his area they would be outside it.
bool has_room_to_handle(const Situation& now, Vec2 place) {
  const Vec2 hands = place + Vec2{now.forward() * now.tuning.keeper.standing_reach, 0};
  return now.match.may_handle(now.me(), place) && now.match.may_handle(now.me(), hands);
}

double distance_on_foot(const Situation& now, double seconds) {
  const double running = at_least(seconds - now.tuning.keeper.runs_with, 0);
  return running * full_speed(now.match, now.me(), true) + (seconds - running) * now.tuning.keeper.side_step;
}

bool is_a_lob(const Situation& now) {
  const double rises_by = squared(at_least(now.match.last_touch.vel.z, 0)) / (2 * now.match.surface().gravity);
  return rises_by > now.match.tuning(now.me()).outlook.highest;
}

// It catches him facing the wrong way, where he would see a long lob coming and turn.
bool is_a_chip(const Situation& now) {
  return is_a_lob(now) && within(now.match.last_touch.vel.xy(), {}, now.skills.craft.softest_shot);
}

// A lob that he ran out to and misjudged would be over him and in. So he backs up, to take it at a good height.
std::optional<Tick> entry_for_a_lob(const Situation& now, Tick at_the_line) {
  const Match& match = now.match;
  const KeeperTuning& tuning = now.tuning.keeper;
  if (!is_a_lob(now)) return std::nullopt;

  const Tick latest = std::min(at_the_line, their_first_touch(now));
  for (Tick ticks = 1; ticks < latest; ++ticks) {
    const Vec3 ball = match.ball.in(ticks).pos;
    const bool good_height = ball.z >= tuning.takes_lob_above && ball.z <= tuning.takes_lob_below;
    const bool behind_him = now.depth_of(ball.xy()) <= now.depth_of(now.me().pos);
    if (!good_height || !behind_him || !has_room_to_handle(now, ball.xy())) continue;
    if (distance(now.me().pos, ball.xy()) < distance_on_foot(now, to_seconds(ticks))) return ticks;
  }
  return std::nullopt;
}

// The first entry that he can get behind on his feet; failing that, the one that leaves his dive least to do.
std::optional<Tick> best_entry(const Situation& now, Tick at_the_line) {
  if (const auto entry = entry_for_a_lob(now, at_the_line)) return entry;

  std::optional<Tick> best;
  double least_short = 0;
  for (Tick ticks = 1; ticks <= at_the_line + 1; ++ticks) {
    const Vec3 ball = now.match.ball.in(ticks).pos;
    if (!has_room_to_handle(now, ball.xy()) || !within_height(now.match, now.me(), ball)) continue;
    const double short_by = distance(now.me().pos, ball.xy()) - distance_on_foot(now, to_seconds(ticks));
    if (short_by < -now.tuning.keeper.standing_reach) return ticks;
    // A dive forwards would take him into the attacker.
    if (is_in_front(now, ball.xy()) || (best && short_by >= least_short)) continue;
    best = ticks;
    least_short = short_by;
  }
  return best;
}

// One of them will get to it before he does; and if not, there will still be time to deal with it.
bool is_really_a_pass(const Situation& now, Tick his_entry, Tick at_the_line) {
  const Tick theirs = their_first_touch(now);
  return theirs <= his_entry &&
         to_seconds(at_the_line - theirs) > now.tuning.keeper.runs_with + now.tuning.keeper.reads_every;
}

// Metres either side of the middle of the goal.
double middle_third(const Situation& now) { return now.match.pitch().goal_width / 6; }

// What he covers without thinking. At a penalty that must leave him a guess to make, however small the goal.
double reflex_reach(const Situation& now) {
  const double reach = now.tuning.keeper.standing_reach;
  return now.index == keeper_facing_a_penalty(now.match) ? at_most(reach, middle_third(now)) : reach;
}

// A penalty gives no time to react, so he picks a side beforehand: +1, -1, or 0 to stay up.
double guess_at_penalty(Turn& turn) {
  constexpr double leaning = 0.4;  // a stick less far over than this picks no side
  if (const auto stick = turn.mind.picked_dive) return std::abs(*stick) < leaning ? 0 : sign_of(*stick);
  if (turn.random.chance(turn.tuning.set_piece.stays_up)) return 0;
  return turn.random.chance(0.5) ? 1 : -1;
}

// The right way, he is off sooner than usual and judges it truly. The wrong way, he dives at nothing. Staying up is a
// guess too, or it would cost him nothing.
void go_with_the_guess(Turn& turn) {
  const double side = guess_at_penalty(turn);
  const SetPieceTuning& tuning = turn.tuning.set_piece;
  ShotReading& shot = turn.mind.shot;
  const auto danger = ticks_to_danger(turn);
  const double across = danger ? turn.match.ball.in(*danger).pos.y : 0;
  if (side == 0) {
    if (std::abs(across) > middle_third(turn)) shot.reacts_at += tuning.rooted_for.ticks();
    return;
  }
  shot.reacts_at -= to_ticks(to_seconds(shot.reacts_at - shot.kicked_at) * tuning.head_start);
  if (across * side > reflex_reach(turn)) {
    shot.misjudgement = {};
    return;
  }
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
    const bool dropping = ball.vel.z < 0 && ball.pos.z > now.skills.meeting.highest_trap && ball.pos.z <= highest;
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
  const AftertouchTuning& aftertouch = turn.match.tuning(turn.me()).aftertouch;
  const double bend = ramp(std::abs(turn.match.ball.now().spin.z), 0, at_least(aftertouch.bend * aftertouch.window, 1));
  const double hard_to_read = tuning.misjudge * ramp(length(vel), tuning.judges_below, turn.skills.craft.hardest_shot) +
                              tuning.swerve_misjudge * bend;
  const double error =
      rated(hard_to_read, -turn.me().ratings.keeping, tuning.keeping_spread) * ramp(range, 0, tuning.diving_reach);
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
  return !is_in_front(turn, shot.meet->xy()) && range > tuning.standing_reach + tuning.side_step * to_seconds(left) / 2;
}

// Before he has had time to think, his hands still go to a ball that passes right by him.
Status stay_set(Turn& turn) {
  const Vec2 later = turn.match.ball.in(turn.mind.shot.reacts_at - turn.match.tick + 1).pos.xy();
  const Vec2 nearest = closest_on_segment(turn.ball(), later, turn.me().pos);
  if (within(nearest, turn.me().pos, reflex_reach(turn))) turn.intent.play = Catch{};
  turn.intent.look = turn.ball() - turn.me().pos;
  return Status::Running;
}

Status get_behind_it(Turn& turn) {
  const ShotReading& shot = turn.mind.shot;
  const double left = to_seconds(shot.meet_at - turn.match.tick);
  const bool running = left > turn.tuning.keeper.runs_with;
  const double speed = full_speed(turn.match, turn.me(), running);
  const Vec2 step = shot.meet->xy() - turn.me().pos;
  const double fastest = running ? 1 : at_most(turn.tuning.keeper.side_step / speed, 1);
  turn.intent = {
      .move = limited(step, 1) * fastest, .sprint = running, .look = turn.ball() - turn.me().pos, .play = Catch{}};
  if (is_a_chip(turn) && turn.match.tick - shot.kicked_at < turn.tuning.keeper.turns_in.ticks()) {
    const double backwards = at_most(turn.tuning.keeper.back_pedal / speed, 1);
    turn.intent.move.x = at_least(turn.depth_of(turn.intent.move), -backwards) * turn.forward();
  }
  return Status::Running;
}

Status dive(Turn& turn) {
  const Clip& clip = turn.match.clip(turn.me());
  if (clip.use == ClipUse::Dive) return turn.me().action.age + 1 >= clip.duration() ? Status::Done : Status::Running;
  const ShotReading& shot = turn.mind.shot;
  if (!shot.meet) return Status::Failed;
  const double backwards = is_a_chip(turn) ? ramp(turn.depth_of(unit(shot.meet->xy() - turn.me().pos)), -0.3, -0.8) : 0;
  turn.intent.play = Dive{*shot.meet, shot.meet_at - turn.match.tick,
                          turn.level.dive_speed * mix(1, turn.tuning.keeper.back_dive, backwards)};
  return Status::Running;
}

}  // namespace toepoke
