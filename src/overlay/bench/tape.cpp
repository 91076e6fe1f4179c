#include "overlay/bench/tape.hpp"

#include "core/overloaded.hpp"

namespace toepoke {
namespace {

constexpr Tick between_copies = 5 * ticks_per_second;  // more saves memory, and makes winding slower

std::optional<MarkKind> mark_for(TouchKind kind) {
  if (is_pass(kind)) return MarkKind::Pass;
  if (kind == TouchKind::Shot) return MarkKind::Shot;
  if (kind == TouchKind::Tackle) return MarkKind::Tackle;
  if (kind == TouchKind::Save || kind == TouchKind::Catch) return MarkKind::Save;
  return std::nullopt;
}

std::optional<Mark> mark_for(const Match& match) {
  std::optional<Mark> mark;
  const auto note = [&](std::optional<MarkKind> kind, Side side) {
    if (kind && (!mark || kind > mark->kind)) mark = {*kind, side};
  };
  for (const Event& event : match.events) {
    std::visit(Overloaded{[&](const Touch& touch) { note(mark_for(touch.kind), match.players[touch.player].side); },
                          [&](const Foul& foul) { note(MarkKind::Foul, match.players[foul.player].side); },
                          [&](const RestartAwarded& award) { note(MarkKind::Restart, award.side); },
                          [&](const Goal& goal) { note(MarkKind::Goal, goal.side); }, [](const auto& /*other*/) {}},
               event);
  }
  return mark;
}

Footage::Frame frame_of(const Match& match, const Pads& pads) {
  Footage::Frame frame{.pads = pads,
                       .ball = match.ball_centre(),
                       .balance = match.outlook.balance.home,
                       .laggy_balance = match.outlook.laggy_balance.home,
                       .mark = mark_for(match)};
  for (const Player& player : match.players) frame.players.push_back(player.pos);
  return frame;
}

}  // namespace

Tape::Tape(const Game& game) {
  footage_.first_ = game.match().tick;
  footage_.frames_.push_back(frame_of(game.match(), {}));
  copies_.emplace(game.match().tick, Copy{game});
}

void Tape::record(const Game& game, const Pads& pads) {
  const Tick tick = game.match().tick;
  footage_.frames_.push_back(frame_of(game.match(), pads));
  if (tick % between_copies != 0) return;
  copies_.emplace(tick, Copy{game});
  if (tick - length <= footage_.first_) return;
  copies_.erase(copies_.begin(), std::prev(copies_.upper_bound(tick - length)));
  for (; footage_.first_ < copies_.begin()->first; ++footage_.first_) footage_.frames_.pop_front();
}

void Tape::amend(const Game& game) {
  const Tick tick = game.match().tick;
  footage_.frames_.resize(tick - footage_.first_ + 1);
  Footage::Frame& frame = footage_.frames_.back();
  frame = frame_of(game.match(), frame.pads);
  if (!frame.mark || frame.mark->kind < MarkKind::Change) frame.mark = Mark{MarkKind::Change};
  copies_.erase(copies_.lower_bound(tick), copies_.end());
  copies_.emplace(tick, Copy{game, true});
}

void Tape::play_on(Game& game, Observer* observer) const {
  const Tick next = game.match().tick + 1;
  game.tick(footage_.at(next).pads, observer);
  if (const auto copy = copies_.find(next); copy != copies_.end() && copy->second.amended) game = copy->second.game;
}

Game Tape::game_at(Tick tick) const {
  tick = std::clamp(tick, footage_.first(), footage_.last());
  Game game = std::prev(copies_.upper_bound(tick))->second.game;
  while (game.match().tick < tick) play_on(game);
  return game;
}

}  // namespace toepoke
