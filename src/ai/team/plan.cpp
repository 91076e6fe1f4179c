#include "ai/team/plan.hpp"

#include <algorithm>
#include <utility>

#include "ai/team/angles.hpp"
#include "ai/team/box.hpp"
#include "ai/team/jobs.hpp"
#include "ai/team/marking.hpp"
#include "ai/team/orders.hpp"
#include "ai/team/set_piece_places.hpp"
#include "ai/team/shape.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/referee/clock.hpp"
#include "match/referee/offside.hpp"

namespace toepoke {
namespace {

Vec2 focus_of(const Match& match, const ShapeTuning& tuning) {
  if (match.referee.set_piece) return match.referee.set_piece->award.spot;
  const Outlook& outlook = match.outlook;
  const bool loose = outlook.first != nobody && !outlook.has_control(outlook.first);
  const Tick ahead = loose ? outlook.time_to_ball[outlook.first].sprinting : tuning.look_ahead.ticks();
  return match.pitch().kept_inside(match.ball.in(ahead).pos.xy(), 0);
}

void read_the_game(TeamPlan& plan, const TeamSituation& now) {
  const Match& match = now.match;
  plan.focus = focus_of(match, now.tuning.shape);
  const bool ours = match.outlook.control[now.side] ? !match.outlook.control[other(now.side)] || plan.ours
                                                    : plan.ours && !match.outlook.control[other(now.side)];
  if (ours != std::exchange(plan.ours, ours)) plan.changed_hands_at = match.tick;

  Opposition& them = plan.opposition;
  them.bodies.clear();
  them.outfield.clear();
  them.runners.clear();
  plan.their_last_man = 0;
  for (const Player& player : match.players) {
    if (player.side == now.side || player.sent_off) continue;
    them.bodies.push_back(player.pos);
    if (!player.still) them.runners.push_back(player.pos + player.vel * now.skills.senses.their_reaction);
    if (player.keeper()) continue;
    them.outfield.push_back(player.pos);
    plan.their_last_man = at_least(plan.their_last_man, player.pos.x * now.forward());
  }
  plan.offside_line = offside_line(match, now.side, match.referee.set_piece ? plan.focus : match.ball.now().pos.xy());
}

// In seconds. A side that lives on the counter is glad to wait, unless it is losing.
double patience_of(const TeamSituation& now) {
  const BySide<int>& score = now.match.referee.score;
  const double counters = ramp(now.match.setup->teams[now.side].style.counter_attack, 0, 1);
  return now.tuning.jobs.loses_patience * (score[now.side] < score[other(now.side)] ? 1 : mix(1, 3, counters));
}

bool they_are_stalling(const TeamPlan& plan, const TeamSituation& now) {
  return !plan.ours && plan.focus.x * now.forward() > -now.match.pitch().length / 10;
}

void count_the_wait(TeamPlan& plan, const TeamSituation& now) {
  if (now.match.referee.phase() != Phase::Play) return;
  const Tick step = they_are_stalling(plan, now) ? 1 : -1;
  plan.kept_waiting = std::clamp(plan.kept_waiting + step, 0, to_ticks(2 * patience_of(now) + 1));
}

Temper temper_of(const TeamPlan& plan, const TeamSituation& now) {
  const Match& match = now.match;
  const Referee& referee = match.referee;
  const StyleTuning& tuning = now.tuning.style;
  const double played =
      static_cast<double>(referee.clock) / half_ends_at(*match.setup, referee.half + referee.half % 2);
  const bool behind = referee.score[now.side] < referee.score[other(now.side)];
  const double chasing = behind ? ramp(played, tuning.late_from, mix(tuning.late_from, 1, 0.5)) : 0;

  Style style = match.setup->teams[now.side].style;
  const bool breaking =
      plan.ours && referee.phase() == Phase::Play && match.tick - plan.changed_hands_at < tuning.counter_lasts.ticks();
  const double daring = at_least(chasing, breaking ? ramp(style.counter_attack, -1, 1) : 0);
  const double patience = patience_of(now);
  const double hunting = they_are_stalling(plan, now) ? ramp(to_seconds(plan.kept_waiting), patience, patience + 1) : 0;
  const double hunger = at_least(chasing, hunting);
  style.depth = mix(style.depth, 1, hunger);
  style.pressing = mix(style.pressing, 1, hunger);
  style.counter_attack = mix(style.counter_attack, at_most(style.counter_attack, 0), hunger);
  return {style, daring, hunting};
}

void notice_surprises(TeamPlan& plan, const TeamSituation& now) {
  const Match& match = now.match;
  const PastTouch& touch = match.last_touch;
  const Tick reaction = now.level.reaction.ticks();
  const Vec2 going = unit(match.ball.now().vel.xy());
  const bool theirs = touch.tick == match.tick && match.plays_for(touch.player, other(now.side));
  const bool dribble = touch.kind == TouchKind::Dribble || touch.kind == TouchKind::Trap;
  // A man who has just been fooled is watching for it, or a zigzag would freeze a whole team.
  const bool fooled = theirs && is_a_turn(now.tuning.defence, plan.ball_was_going, going) &&
                      match.tick >= plan.reacts_at + reaction && plan.temper.hunting < 1;
  if (theirs && (!dribble || fooled)) plan.reacts_at = match.tick + reaction;
  const bool cross = touch.kind == TouchKind::Lob && match.pitch().in_area(touch.target, -now.forward()) &&
                     std::abs(going.y) > std::abs(going.x);
  if (theirs && cross) plan.reacts_at = match.tick + to_ticks(now.level.reaction * now.tuning.defence.watches_a_cross);
  const auto& restart = match.referee.just_taken;
  if (theirs && touch.kind == TouchKind::Shot && restart && restart->award.kind == RestartKind::FreeKick) {
    plan.reacts_at = match.tick + now.tuning.set_piece.wall_holds.ticks();
  }
  if (theirs && touch.kind == TouchKind::Trap) plan.trapped_at = match.tick;
  plan.ball_was_going = going;
}

}  // namespace

bool is_a_turn(const DefenceTuning& tuning, Vec2 before, Vec2 after) {
  return dot(unit(before), unit(after)) < direction_at(radians(tuning.same_way)).x;
}

PerPlayer<PlayerIndex> TeamSituation::outfield_of(Side whose) const {
  PerPlayer<PlayerIndex> outfield;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    if (player.side == whose && !player.keeper() && !player.still) outfield.push_back(index);
  }
  return outfield;
}

bool TeamSituation::scan_is_due(const Tunable& every, int turn) const {
  const Tick step = tuning.shape.every.ticks();
  return match.tick == match.referee.phase_began || (match.tick + turn * step) % every.ticks() < step;
}

void update_plan(TeamPlan& plan, const TeamSituation& now, People people) {
  if (plan.duties.empty()) plan.duties = PerPlayer<Duty>{now.match.players.size()};
  const PerPlayer<PlayerIndex> team = now.outfield_of(now.side);
  plan.people = people;
  read_the_game(plan, now);
  count_the_wait(plan, now);
  plan.temper = temper_of(plan, now);

  pick_chaser(plan, now, team);
  notice_surprises(plan, now);
}

void update_places(TeamPlan& plan, const TeamSituation& now) {
  const PerPlayer<PlayerIndex> team = now.outfield_of(now.side);
  take_shape(plan, now, team);
  give_out_jobs(plan, now, team);
  follow_orders(plan, now, team);
  fill_the_box(plan, now, team);
  line_up_for_set_piece(plan, now, team);
  run_the_routine(plan, now, team);
  mark_up(plan, now, team);
  offer_angles(plan, now, team);
}

}  // namespace toepoke
