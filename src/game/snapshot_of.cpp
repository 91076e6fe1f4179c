#include "game/snapshot_of.hpp"

#include "control/buttons.hpp"
#include "control/seat_intent.hpp"
#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "match/clips/playback.hpp"
#include "match/referee/clock.hpp"
#include "match/referee/official.hpp"
#include "match/referee/set_piece.hpp"
#include "match/touches/strike.hpp"

namespace toepoke {
namespace {

// The nudge eases in over this many ticks before a touch, and out over as many after it.
constexpr double nudge_ticks = 4;

constexpr int counted_down_from = 3;  // s

double nudge_weight(const Clip& clip, const Action& action) {
  if (clip.use != ClipUse::Dive)
    return ramp(std::abs(action.age - action.touched_at.value_or(action.touch_age)), nudge_ticks, 0);
  // Nobody knows when a dive will meet the ball, so its gloves are in place for as long as it is in the air.
  return ramp(action.age, 0, clip.start_of(clip.main_frame)) *
         ramp(action.age, clip.duration(), clip.duration() - 2 * nudge_ticks);
}

std::optional<SeenContact> contact_of(const Clip& clip, const Action& action) {
  const double weight = action.contact == Vec3{} ? 0 : nudge_weight(clip, action);
  if (weight == 0) return std::nullopt;
  return SeenContact{action.contact, action.touch_frame, weight};
}

// A boot is to one side, so he turns a little to bring it to the ball. Drawn, that would flick him to the next facing.
Vec2 drawn_facing(const Clip& clip, const Player& player) {
  const Action& action = player.action;
  const auto& touch = clip.frames[action.touch_frame].touch;
  if (!touch || action.age > action.touch_age || is_committed(clip.use)) return player.facing;
  return rotated(player.facing, angle_of(touch->xy()) * (action.age + 1) / (action.touch_age + 1));
}

SeenPlayer seen(const Game& game, PlayerIndex index) {
  const Match& match = game.match();
  const Player& player = match.players[index];
  SeenPlayer picture{.side = player.side,
                     .slot = player.slot,
                     .keeper = player.keeper(),
                     .pos = player.pos,
                     .vel = player.vel,
                     .facing = drawn_facing(match.clip(player), player),
                     .clip = player.action.clip,
                     .frame = frame_of(match, player),
                     .contact = contact_of(match.clip(player), player.action),
                     .seat = game.seat_of(index),
                     .heading = player.aim,
                     .stamina = player.stamina,
                     .carrier = index == match.carry.player,
                     .booked = player.booked,
                     .sent_off = player.sent_off};
  if (picture.seat) {
    const Seat& seat = game.seats()[*picture.seat];
    picture.heading = unit(seat.pad.move.push(), player.aim);
    picture.power = kick_power(seat, match.tick, game.setup().control[player.side].buttons);
  }
  return picture;
}

Kick likely_kick_of(const Game& game, int seat, PlayerIndex kicker) {
  const Side side = game.match().players[kicker].side;
  return likely_kick(game.seats()[seat], game.viewpoint_of(kicker), game.setup().control[side]);
}

// What a person on the ball could do with it: whom a pass would find, and who is making a run.
void mark_his_options(const Game& game, Snapshot& snapshot) {
  const SeenPlayer* const passer = snapshot.on_the_ball();
  if (!passer || !passer->seat || snapshot.phase != Phase::Play || snapshot.set_piece) return;
  const PlayerIndex receiver = likely_kick_of(game, *passer->seat, game.seats()[*passer->seat].player).receiver;
  for (PlayerIndex index = 0; index < snapshot.players.size(); ++index) {
    SeenPlayer& player = snapshot.players[index];
    if (player.side != passer->side) continue;
    player.would_get_a_pass = index == receiver;
    const Mind* const mind = game.mind_of(index);
    if (mind && snapshot.tick < mind->run.until) player.run = unit(mind->run.to - player.pos, player.facing);
  }
}

SeenGuide guide_for(const Game& game, int seat) {
  const Match& match = game.match();
  const SetPiece& set_piece = *match.referee.set_piece;
  const Kick kick = likely_kick_of(game, seat, set_piece.taker);
  const bool lofted = kick.flight == Flight::Lofted || set_piece.award.kind == RestartKind::ThrowIn;
  return {seat, lofted ? comes_down_at(match, set_piece.taker, kick) : kick.target, lofted};
}

std::optional<SeenSetPiece> seen_set_piece(const Game& game) {
  const Match& match = game.match();
  const std::optional<SetPiece>& set_piece = match.referee.set_piece;
  if (!set_piece) return std::nullopt;
  SeenSetPiece picture{set_piece->award};
  if (const PlayerIndex keeper = keeper_facing_a_penalty(match); keeper != nobody)
    picture.keepers_seat = game.seat_of(keeper);
  const std::optional<int> seat = game.seat_of(set_piece->taker);
  picture.aims_hidden = seat && picture.keepers_seat;

  const std::optional<Tick> left = ticks_left_to_take(match, game.setup().control[set_piece->award.side].buttons);
  if (!seat || !left) return picture;
  const int seconds_left = (*left + ticks_per_second - 1) / ticks_per_second;
  if (seconds_left > 0 && seconds_left <= counted_down_from) picture.countdown = seconds_left;
  if (!picture.aims_hidden && set_piece->award.kind != RestartKind::KickOff) picture.guide = guide_for(game, *seat);
  return picture;
}

std::optional<SeenOfficial> seen_official(const Match& match) {
  if (!match.setup->mode.has_whistle()) return std::nullopt;
  const Pose pose = pose_of_official(match);
  return SeenOfficial{match.referee.official.pos, match.referee.official.facing, pose.clip, pose.frame};
}

}  // namespace

Snapshot snapshot_of(const Game& game) {
  const Match& match = game.match();
  const Referee& referee = match.referee;
  Snapshot snapshot{.tick = match.tick,
                    .phase = referee.phase(),
                    .phase_age = match.tick - referee.phase_began,
                    .cut = referee.begins_with_a_cut() && referee.phase_began == match.tick,
                    .ball_placed = referee.set_piece && referee.set_piece->placed_at == match.tick,
                    .half = referee.half,
                    .seconds_left = to_seconds(std::max(half_ends_at(*match.setup, referee.half) - referee.clock, 0)),
                    .score = referee.score,
                    .home_attacks = match.attacks(Side::Home),
                    .last_goal = referee.last_goal,
                    .charge = match.charge,
                    .set_piece = seen_set_piece(game),
                    .shootout = referee.shootout,
                    .abandoned_by = referee.abandoned_by,
                    .ball = match.ball.now(),
                    .ball_ahead = match.ball.in(ticks_per_second / 2).pos.xy(),
                    .held_by = match.held_by,
                    .official = seen_official(match),
                    .events = match.events};
  for (PlayerIndex index = 0; index < match.players.size(); ++index) snapshot.players.push_back(seen(game, index));
  for (int seat = 0; seat < game.seats().size(); ++seat) {
    const Identity& who = snapshot.people.emplace_back(game.seats()[seat].setup.who);
    if (who.marker == game.tallies().last_scorer()) snapshot.scorers_seat = seat;
  }
  mark_his_options(game, snapshot);
  return snapshot;
}

}  // namespace toepoke
