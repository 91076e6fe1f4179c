// A match loop with its picture and its sound.
#pragma once

#include "audio/match_sounds.hpp"
#include "game/snapshot_of.hpp"
#include "loop/match_loop.hpp"
#include "view/conditions.hpp"
#include "view/match_view.hpp"

namespace toepoke::screens {

class ShownGame {
 public:
  enum class Heard : std::uint8_t { No, IfAPhaseBegins, Yes };

  // Needs a display, and throws FileError for bad art. It shows nothing until `show`.
  ShownGame(std::shared_ptr<const GameSetup> setup, std::uint64_t seed, audio::Mixer& mixer)
      : setup_{std::move(setup)},
        loop_{setup_, seed},
        view_{setup_->match},
        sounds_{mixer, setup_->match, {.rain = view::load_conditions(setup_->match.looks_like()).rain}} {}

  // After every tick, and after starting again with the same teams and pitch.
  void show(Heard heard) { show(snapshot_of(game()), heard); }
  void show(const Snapshot& snapshot, Heard heard) {
    view_.watch(snapshot);
    if (heard == Heard::Yes || (heard == Heard::IfAPhaseBegins && snapshot.phase_age == 0)) sounds_.hear(snapshot);
  }

  MatchLoop& loop() { return loop_; }
  [[nodiscard]] const Game& game() const { return loop_.game(); }
  audio::MatchSounds& sounds() { return sounds_; }
  view::MatchView& view() { return view_; }
  [[nodiscard]] const view::MatchView& view() const { return view_; }

 private:
  std::shared_ptr<const GameSetup> setup_;  // which the view and the sound point into
  MatchLoop loop_;
  view::MatchView view_;
  audio::MatchSounds sounds_;
};

}  // namespace toepoke::screens
