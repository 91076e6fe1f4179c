// A copy of a game, played on to see what might happen. It knows nothing that a spectator would not.
#pragma once

#include <vector>

#include "game/game.hpp"

namespace toepoke::foresight {

// With dice of its own, and with whatever people were pressing forgotten.
Game imagine(const Game& real, std::uint64_t dice);

// People are guessed to charge at the ball. Once their side has it, the CPU plays for them.
void play_a_tick(Game& imagined, Observer* observer = nullptr);

// To that side, in goals: 1 or -1 just after a goal, and otherwise what the mode's value model expects.
double worth_of(const Game& game, Side side);

struct Candidate {
  std::string_view name;
  Vec2 target;
  double score = 0;
  Term first_term;
};

// A decision on the ball that a player is about to make.
struct Choice {
  Game before;  // the tick in which he makes it
  PlayerIndex player = nobody;
  std::vector<Candidate> options;  // best first

  [[nodiscard]] Advice advice_to_take(const Candidate& option) const;
  // The game with dice of its own, and that advice given.
  [[nodiscard]] Game taking(const Candidate& option, std::uint64_t dice) const;

  // The best, leaving out any that is much like a better one.
  [[nodiscard]] std::vector<Candidate> shortlist(int count) const;
};

// Has him look up, and plays on until he weighs what to do with the ball, if he does within that many ticks.
std::optional<Choice> next_choice(Game imagined, PlayerIndex player, Tick within);

}  // namespace toepoke::foresight
