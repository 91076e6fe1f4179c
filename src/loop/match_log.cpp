#include "loop/match_log.hpp"

#include <algorithm>

namespace toepoke {

Pads MatchLog::pads_at(Tick tick) const {
  const auto later = pads.upper_bound(tick);
  return later == pads.begin() ? Pads{} : std::prev(later)->second;
}

void MatchLog::add_tick(const Pads& heard) {
  ++last;
  if (!std::ranges::equal(heard, pads_at(last))) pads[last] = heard;
}

void MatchLog::forget_after(Tick tick) {
  pads.erase(pads.upper_bound(tick), pads.end());
  commands.erase(commands.upper_bound(tick), commands.end());
  last = tick;
}

Game MatchLog::start() const {
  Game game = before_any_command();
  give_commands(game);
  return game;
}

void MatchLog::play_on(Game& game, Observer* observer) const {
  game.tick(pads_at(game.match().tick + 1), observer);
  give_commands(game);
}

void MatchLog::give_commands(Game& game) const {
  const auto [first, end] = commands.equal_range(game.match().tick);
  for (auto command = first; command != end; ++command) game.apply(command->second);
}

}  // namespace toepoke
