#include "ai/team/plan.hpp"

#include <utility>

#include "ai/team/angles.hpp"
#include "ai/team/jobs.hpp"
#include "ai/team/marking.hpp"
#include "ai/team/set_piece_places.hpp"
#include "ai/team/shape.hpp"
#include "core/scalar.hpp"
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
  style.depth = mix(style.depth, 1, chasing);
  style.pressing = mix(style.pressing, 1, chasing);
  style.counter_attack = mix(style.counter_attack, at_most(style.counter_attack, 0), chasing);
  return {style, daring};
}

void notice_surprises(TeamPlan& plan, const TeamSituation& now) {
  constexpr double same_way = 0.85;  // a cosine: about 30 degrees
  const Match& match = now.match;
  const PastTouch& touch = match.last_touch;
  const Tick reaction = now.level.reaction.ticks();
  const Vec2 going = unit(match.ball.now().vel.xy());
  const bool theirs = touch.tick == match.tick && match.plays_for(touch.player, other(now.side));
  const bool dribble = touch.kind == TouchKind::Dribble || touch.kind == TouchKind::Trap;
  // A man who has just been fooled is watching for it, or a zigzag would freeze a whole team.
  const bool fooled = dot(going, plan.ball_was_going) < same_way && match.tick >= plan.reacts_at + reaction;
  if (theirs && (!dribble || fooled)) plan.reacts_at = match.tick + reaction;
  const auto& restart = match.referee.just_taken;
  if (theirs && touch.kind == TouchKind::Shot && restart && restart->award.kind == RestartKind::FreeKick) {
    plan.reacts_at = match.tick + now.tuning.set_piece.wall_holds.ticks();
  }
  plan.ball_was_going = going;
}

}  // namespace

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
  plan.temper = temper_of(plan, now);

  pick_chaser(plan, now, team);
  notice_surprises(plan, now);
}

void update_places(TeamPlan& plan, const TeamSituation& now) {
  const PerPlayer<PlayerIndex> team = now.outfield_of(now.side);
  take_shape(plan, now, team);
  give_out_jobs(plan, now, team);
  line_up_for_set_piece(plan, now, team);
  mark_up(plan, now, team);
  offer_angles(plan, now, team);
}

}  // namespace toepoke
