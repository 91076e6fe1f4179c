#include "match/referee/fouls.hpp"

#include "core/trig.hpp"
#include "match/clips/playback.hpp"
#include "match/referee/cards.hpp"
#include "match/referee/clear_chance.hpp"
#include "match/referee/set_piece.hpp"

namespace toepoke {
namespace {

constexpr double running_pace = 4;  // m/s; a man who is slower than this steps over a poke

// The boot of a tackle that is out, and has not found the ball.
std::optional<Vec2> stray_boot(const Match& match, const Player& player) {
  const Action& action = player.action;
  if (!action.awaits_touch() || !(action.is<Slide>() || action.is<Poke>())) return std::nullopt;
  const std::optional<Vec3>& touch = match.clip(player).frames[frame_of(match, player)].touch;
  if (!touch || action.age < action.touch_age) return std::nullopt;
  return body_point(player, *touch).xy();
}

bool brings_down(const Match& match, const Player& tackler, Vec2 boot, const Player& man) {
  const RefereeTuning& tuning = match.setup->tuning.referee;
  if (man.side == tackler.side || man.sent_off || is_committed(match.clip(man).use)) return false;
  if (tackler.action.is<Poke>())
    return within(boot, man.pos, tuning.poke_contact) && !within(man.vel, {}, running_pace);
  return within(closest_on_segment(tackler.pos, boot, man.pos), man.pos, tuning.slide_contact);
}

Reason kind_of_foul(const Match& match, const Player& tackler, const Player& man) {
  const RefereeTuning& tuning = match.setup->tuning.referee;
  if (tackler.action.is<Poke>()) return Reason::Trip;
  const bool behind_him = dot(man.pos - tackler.pos, man.facing) > 0;
  if (behind_him &&
      angle_between(std::get<Slide>(tackler.action.play).direction, man.facing) <= radians(tuning.behind_within))
    return Reason::FromBehind;
  return within(tackler.vel, man.vel, tuning.reckless_speed) ? Reason::ManFirst : Reason::Reckless;
}

// He had the ball, was heading for goal, and had only the keeper to beat.
bool was_through_on_goal(const Match& match, const Foul& foul) {
  const Player& man = match.players[foul.on];
  const bool his_ball = foul.on == match.carry.player || match.outlook.has_control(foul.on);
  const bool heading_for_goal = angle_between(man.facing, match.goal_attacked_by(man.side) - man.pos) <= pi / 4;
  return his_ball && heading_for_goal && has_only_the_keeper_to_beat(match, man, foul.player);
}

// The team-mate who will have the ball in a moment, or nobody.
PlayerIndex mate_who_plays_on(const Match& match, const Foul& foul) {
  const RefereeTuning& tuning = match.setup->tuning.referee;
  const Side side = match.players[foul.on].side;
  BySide<double> soonest{tuning.advantage, tuning.advantage};
  PlayerIndex mate = nobody;
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& player = match.players[index];
    const double seconds = match.outlook.time_to_ball[index].seconds();
    if (index == foul.on || index == foul.player || player.still || seconds >= soonest[player.side]) continue;
    soonest[player.side] = seconds;
    if (player.side == side) mate = index;
  }
  const bool in_time =
      soonest[side] < tuning.advantage / 2 && soonest[side] + tuning.advantage_margin < soonest[other(side)];
  return in_time ? mate : nobody;
}

// A sending-off waits only for a clear chance.
bool plays_advantage(const Match& match, const Foul& foul) {
  const PlayerIndex mate = mate_who_plays_on(match, foul);
  if (mate == nobody) return false;
  return !is_owed_a_red(match, foul.player) || has_only_the_keeper_to_beat(match, match.players[mate], foul.player);
}

std::optional<Booking> card_for(const Match& match, const Foul& foul, bool penalty) {
  if (!match.setup->mode.laws.cards) return std::nullopt;
  if (was_through_on_goal(match, foul)) {
    const bool at_the_ball =
        within(foul.pos, match.ball.now().pos.xy(), match.setup->tuning.referee.at_the_ball_within);
    return Booking{foul.player, penalty && at_the_ball ? CardColour::Yellow : CardColour::Red,
                   CardReason::DeniedAChance};
  }
  if (foul.reason == Reason::FromBehind) return Booking{foul.player, CardColour::Yellow, CardReason::FromBehind};
  if (foul.reason == Reason::Reckless) return Booking{foul.player, CardColour::Yellow, CardReason::Reckless};
  return std::nullopt;
}

RestartAwarded award_for(const Match& match, const Foul& foul) {
  const Side side = match.players[foul.on].side;
  const Pitch& pitch = match.pitch();
  if (!pitch.in_area(foul.pos, match.attacks(side)))
    return free_kick(match, RestartKind::FreeKick, side, foul.pos, foul.reason);
  return {RestartKind::Penalty, side, pitch.penalty_spot(match.attacks(side)), foul.reason};
}

std::optional<RestartAwarded> punish(Match& match, Foul foul) {
  Referee& referee = match.referee;
  const RestartAwarded award = award_for(match, foul);
  const bool penalty = award.kind == RestartKind::Penalty;
  const std::optional<Booking> card = card_for(match, foul, penalty);
  if (card) referee.cards_owed.push_back(*card).of = match.players[foul.player].member();
  const bool must_stop = penalty || (card && card->colour == CardColour::Red) || referee.cards_owed.full();
  foul.advantage = !must_stop && plays_advantage(match, foul);
  match.events.push_back(foul);

  match.players[foul.player].action.call_off();
  if (foul.on != match.held_by) play_clip(match, match.players[foul.on], ClipUse::Fall);
  if (foul.on == match.carry.player) match.carry = {};

  if (!foul.advantage) return award;
  referee.advantage = Advantage{award, match.tick + match.setup->tuning.referee.advantage.ticks()};
  return std::nullopt;
}

}  // namespace

std::optional<RestartAwarded> watch_for_fouls(Match& match) {
  for (PlayerIndex index = 0; index < match.players.size(); ++index) {
    const Player& tackler = match.players[index];
    const std::optional<Vec2> boot = stray_boot(match, tackler);
    for (PlayerIndex victim = 0; boot && victim < match.players.size(); ++victim) {
      const Player& man = match.players[victim];
      if (brings_down(match, tackler, *boot, man))
        return punish(match, {index, victim, kind_of_foul(match, tackler, man), man.pos});
    }
  }
  return std::nullopt;
}

}  // namespace toepoke
