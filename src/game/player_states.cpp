#include "game/player_states.hpp"

#include <utility>

#include "ai/attack/carrier.hpp"
#include "ai/defence/tackling.hpp"
#include "ai/loose_ball.hpp"
#include "ai/set_pieces.hpp"
#include "control/seat_intent.hpp"
#include "core/trig.hpp"
#include "match/referee/set_piece.hpp"
#include "skills/meeting.hpp"

namespace toepoke::states {
namespace {

constexpr Vec2 towards_the_camera{0, -1};
constexpr double lap_of_honour = 9;  // m that the scorer runs
constexpr double huddle_radius = 2.5;
constexpr Tick shout_lasts = 6;

Turn turn_of(Mind& mind, const PlayerContext& context) { return {context.now, mind, context.random, context.intent}; }

State live_state(const PlayerContext& context) {
  if (context.seat) return UserControlled{};
  if (context.now.match.referee.phase() != Phase::Play) return SetPiece{};
  return InGame{};
}

}  // namespace

Next HearsWhistle::receive(messages::Whistle /*whistle*/, PlayerContext& context) {
  if (context.now.match.referee.game_is_on()) return live_state(context);
  return Transition{};
}

Next Live::receive(messages::SeatChanged /*change*/, PlayerContext& context) { return live_state(context); }

Next SetPiece::execute(PlayerContext& context) {
  Turn turn = turn_of(mind, context);
  think_at_set_piece(turn);
  return std::nullopt;
}

Next InGame::receive(messages::PassToMe call, PlayerContext& context) {
  // A new voice makes him look up.
  const bool heard_lately = mind.caller == call.from && context.now.match.tick - mind.called_at <= 1;
  if (!heard_lately && std::holds_alternative<Control>(mind.choice.play))
    mind.chose_at = std::min(mind.chose_at, context.now.match.tick - context.now.level.think_every.ticks() +
                                                context.now.level.reaction.ticks() / 2);
  mind.caller = call.from;
  mind.called_at = context.now.match.tick;
  return std::nullopt;
}

Next InGame::receive(messages::PassComing pass, PlayerContext& context) {
  mind.expects_it_at = pass.to;
  mind.expects_it_until = context.now.match.tick + shout_lasts;
  return std::nullopt;
}

Next InGame::receive(messages::LeaveIt /*call*/, PlayerContext& context) {
  mind.leaves_it_until = context.now.match.tick + shout_lasts;
  return std::nullopt;
}

Next InGame::receive(messages::KeeperOut /*call*/, PlayerContext& context) {
  mind.called_out_at = context.now.match.tick;
  return std::nullopt;
}

// When he means to tackle cannot be seen by looking at him.
Next InGame::receive(messages::NewDice /*dice*/, PlayerContext& context) {
  mind.patience = patience_for_a_tackle(context.now.tuning.defence, context.random);
  return std::nullopt;
}

Next InGame::execute(PlayerContext& context) {
  Turn turn = turn_of(mind, context);
  think(turn);
  context.shout = std::exchange(mind.shout, Shout::None);
  return std::nullopt;
}

Next UserControlled::execute(PlayerContext& context) {
  const Situation& now = context.now;
  Turn turn = turn_of(stand_in, context);
  if (now.index == keeper_facing_a_penalty(now.match)) {
    stand_in.picked_dive = context.seat->pad.move.push().y;
    think(turn);
  } else if (now.index == now.match.taker() && ticks_left_to_take(now.match, context.control.buttons) == 0) {
    play_the_ball(turn);
  } else {
    const Viewpoint as_a_person{now.match, now.index, now.team, context.peoples_skills, now.observer};
    context.intent = intent_of(*context.seat, as_a_person, context.control);
    if (claims_it(now)) context.shout = Shout::LeaveIt;
  }
  return std::nullopt;
}

void Transition::enter(PlayerContext& context) {
  const Match& match = context.now.match;
  until = match.tick + to_ticks(context.random.uniform(0, match.setup->tuning.slowest_to_react));
}

Next Transition::execute(PlayerContext& context) const {
  const Situation& now = context.now;
  const Referee& referee = now.match.referee;
  if (now.match.tick < until || referee.phase() == Phase::Break) return std::nullopt;
  if (referee.phase() == Phase::FullTime) return MatchEnd{};
  if (referee.last_goal->side == now.us()) return GoalScored{};
  return GoalReceived{};
}

// The scorer wheels away from the goal, and the others run to join him.
void GoalScored::enter(PlayerContext& context) {
  const Situation& now = context.now;
  const Pitch& pitch = now.match.pitch();
  const Vec2 party = now.their_goal() + Vec2{-now.match.attacks(now.us()) * pitch.area_length,
                                             now.ball().y < 0 ? -lap_of_honour : lap_of_honour};
  const bool scorer = now.index == now.match.referee.last_goal->scorer;
  const Vec2 place = scorer ? party : party + direction_at(context.random.uniform(-pi, pi)) * huddle_radius;
  running_to = now.me().keeper() ? now.me().pos : moved_towards(now.me().pos, place, 2 * lap_of_honour);
}

Next GoalScored::execute(PlayerContext& context) const {
  const Situation& now = context.now;
  context.intent.mood = Mood::Celebrating;
  if (within(now.me().pos, running_to, 1)) {
    context.intent.look = towards_the_camera;
  } else {
    context.intent.move = run_to(now, running_to, 1);
  }
  return std::nullopt;
}

Next GoalReceived::execute(PlayerContext& context) {
  context.intent = {.look = towards_the_camera, .mood = Mood::Dejected};
  return std::nullopt;
}

void MatchEnd::enter(PlayerContext& context) {
  if (const auto winner = context.now.match.referee.winner()) {
    mood = winner == context.now.us() ? Mood::Celebrating : Mood::Dejected;
  }
}

Next MatchEnd::execute(PlayerContext& context) const {
  context.intent = {.look = towards_the_camera, .mood = mood};
  return std::nullopt;
}

}  // namespace toepoke::states
