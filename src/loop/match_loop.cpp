#include "loop/match_loop.hpp"

#include <algorithm>

namespace toepoke {
namespace {

constexpr Tick between_checkpoints = 5 * ticks_per_second;  // more saves memory, and makes winding slower

}  // namespace

MatchLoop::MatchLoop(std::shared_ptr<const GameSetup> setup, std::uint64_t seed)
    : log_{std::move(setup), seed}, game_{log_.start()} {}

void MatchLoop::start_again(std::shared_ptr<const GameSetup> setup, std::uint64_t seed) {
  begin({std::move(setup), seed});
}

void MatchLoop::branch_from(const Game& game) {
  begin({.setup = log_.setup,
         .seed = game.seed(),
         .last = game.match().tick,
         .branched_from = std::make_shared<const Game>(game)});
}

void MatchLoop::begin(MatchLog log) {
  log_ = std::move(log);
  game_ = log_.start();
  lookahead_ = {};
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
  if (const auto advice = lookahead_.advice_for(game_)) give(*advice);
  lookahead_.think(game_);
  tell(on_tick_);
}

void MatchLoop::apply(const Command& command) {
  give(command);
  forget_the_future();
}

void MatchLoop::give(const Command& command) {
  game_.apply(command);
  log_.commands.emplace(now(), command);
}

void MatchLoop::forget_the_future() {
  log_.forget_after(now());
  lookahead_ = {};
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
  Game game = later == checkpoints_.begin() ? log_.before_any_command() : std::prev(later)->second;
  log_.give_commands(game);
  while (game.match().tick < tick) log_.play_on(game);
  return game;
}

void MatchLoop::tell(const std::vector<Listener>& listeners) const {
  for (const Listener& listener : listeners) listener(game_);
}

}  // namespace toepoke
