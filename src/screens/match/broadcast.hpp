// The occasion round a match on screen: its story, the interludes that it calls for, and the scorer's choice of
// celebration. It only listens to the match.
#pragma once

#include "game/game.hpp"
#include "screens/match/opening.hpp"
#include "screens/vocabulary.hpp"
#include "story/director.hpp"

namespace toepoke::screens {

class Console;

class Broadcast {
 public:
  // All three must outlive it.
  Broadcast(Console& console, const MatchSetup& setup, const view::MatchView& view, std::uint64_t seed);

  // For every tick that is played anew. Gives it as it is to be shown and kept.
  const Snapshot& hear(const Game& game);
  [[nodiscard]] const Snapshot& latest() const { return latest_; }

  // Before the first tick.
  void open(Opening opening);

  // After a tick that people are watching. An interlude may begin.
  void react();

  // For every tick of the screen, whether or not the match plays one.
  void read_buttons(const Pads& pads);

  // Ends the interludes. The button that did it will not also kick the ball.
  void skip_by_a_press();

  // The celebrations that the scorer could pick now, if that is a person.
  [[nodiscard]] std::vector<Prompt> prompts() const;

  Interludes interludes;

 private:
  [[nodiscard]] std::optional<int> seat_that_may_celebrate() const;
  [[nodiscard]] bool card_is_raised() const;

  Console& console_;
  const MatchSetup& setup_;
  const view::MatchView& view_;
  std::uint64_t seed_;
  story::Director director_;
  Snapshot latest_;
  PlayerIndex offender_ = nobody;  // until his card has been shown
  Pads held_;
};

}  // namespace toepoke::screens
