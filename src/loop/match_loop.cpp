#include "loop/match_loop.hpp"

#include <algorithm>

namespace toepoke {
namespace {

constexpr Tick between_checkpoints = 5 * ticks_per_second;  // more saves memory, and makes winding slower

}  // namespace

MatchLoop::MatchLoop(std::shared_ptr<const GameSetup> setup, std::uint64_t seed)
    : log_{std::move(setup), seed}, game_{log_.start()} {}

void MatchLoop::start_again(std::shared_ptr<const GameSetup> setup, std::uint64_t seed) {
  log_ = {std::move(setup), seed};
  game_ = log_.start();
  checkpoints_.clear();
  tell(on_tick_);
}

void MatchLoop::on_tick(Listener listener) { on_tick_.emplace_back(std::move(listener))(game_); }

void MatchLoop::tick(const Pads& pads, Observer* observer) {
  if (in_the_past()) forget_the_future();
  game_.tick(pads, observer);
  log_.add_tick(pads);
  if (now() % between_checkpoints == 0) {
    checkpoints_.emplace(now(), game_);
    checkpoints_.erase(checkpoints_.begin(), checkpoints_.lower_bound(now() - within_reach));
  }
  tell(on_tick_);
}

void MatchLoop::apply(const Command& command) {
  game_.apply(command);
  log_.commands.emplace(now(), command);
  forget_the_future();
}

void MatchLoop::forget_the_future() {
  log_.forget_after(now());
  checkpoints_.erase(checkpoints_.upper_bound(now()), checkpoints_.end());
  tell(on_change_);
}

void MatchLoop::play_out(const PadSource& source) {
  while (!game_.finished()) {
    const std::optional<Pads> pads = source ? source(game_) : Pads{};
    if (!pads) return;
    tick(*pads);
  }
}

Game MatchLoop::game_at(Tick tick) const {
  tick = std::clamp(tick, 0, log_.last);
  const auto later = checkpoints_.upper_bound(tick);
  Game game = later == checkpoints_.begin() ? Game{log_.setup, log_.seed} : std::prev(later)->second;
  log_.give_commands(game);
  while (game.match().tick < tick) log_.play_on(game);
  return game;
}

void MatchLoop::tell(const std::vector<Listener>& listeners) const {
  for (const Listener& listener : listeners) listener(game_);
}

}  // namespace toepoke
