// A whole match as what went into it: the set-up, the seed, each tick's pads and the commands between ticks.
#pragma once

#include <map>

#include "game/game.hpp"

namespace toepoke {

struct MatchLog {
  std::shared_ptr<const GameSetup> setup;
  std::uint64_t seed = 1;
  std::map<Tick, Pads> pads;              // that led to a tick, where they are not those of the tick before
  std::multimap<Tick, Command> commands;  // that came after a tick, in order
  Tick last = 0;
  std::shared_ptr<const Game> branched_from;  // if it is another way that some match might have gone

  [[nodiscard]] Pads pads_at(Tick tick) const;

  // For the tick after the last.
  void add_tick(const Pads& heard);
  void forget_after(Tick tick);

  [[nodiscard]] Game before_any_command() const { return branched_from ? *branched_from : Game{setup, seed}; }

  // The game at its first tick, and from any tick to the next. Each has been given that tick's commands.
  [[nodiscard]] Game start() const;
  void play_on(Game& game, Observer* observer = nullptr) const;
  void give_commands(Game& game) const;
};

}  // namespace toepoke
