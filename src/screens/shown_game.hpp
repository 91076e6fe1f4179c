// A game with its picture and its sound.
#pragma once

#include "audio/match_sounds.hpp"
#include "game/game.hpp"
#include "view/match_view.hpp"

namespace toepoke {

class ShownGame {
 public:
  enum class Heard : std::uint8_t { No, IfAPhaseBegins, Yes };

  // Needs a display, and throws FileError for bad art. It shows nothing until `show`.
  ShownGame(std::shared_ptr<const GameSetup> setup, std::uint64_t seed, Mixer& mixer)
      : setup_{std::move(setup)}, game_{setup_, seed}, view_{setup_->match}, sounds_{mixer, setup_->match} {}

  // After every tick of the game, and after putting another with the same teams and pitch in its place.
  Snapshot show(Heard heard) {
    const Snapshot snapshot = snapshot_of(game_);
    view_.watch(snapshot);
    if (heard == Heard::Yes || (heard == Heard::IfAPhaseBegins && snapshot.phase_age == 0)) sounds_.hear(snapshot);
    return snapshot;
  }

  Game& game() { return game_; }
  [[nodiscard]] const Game& game() const { return game_; }
  MatchSounds& sounds() { return sounds_; }
  MatchView& view() { return view_; }
  [[nodiscard]] const MatchView& view() const { return view_; }

 private:
  std::shared_ptr<const GameSetup> setup_;  // which the view and the sound point into
  Game game_;
  MatchView view_;
  MatchSounds sounds_;
};

}  // namespace toepoke
