// Tired legs, and what the CPU does about them.
#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "match/bodies/movement.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

std::shared_ptr<const GameSetup> brazil_v_italy(const std::string& mode, bool someone_plays = false) {
  return std::make_shared<const GameSetup>(
      catalogue::load_setup({.mode = mode, .team = {"brazil", "italy"}, .someone_plays = someone_plays}, game_files()));
}

}  // namespace

TEST_CASE("tiredness builds over a match, and slows a man") {
  Game game{brazil_v_italy("arcade", true), 1};
  const auto pace = [&] { return full_speed(game.match(), game.match().players[4], false); };
  const double fresh = pace();
  while (!game.finished()) game.tick();
  CHECK(game.match().players[4].fatigue > 0.3);
  CHECK(pace() < 0.98 * fresh);
  CHECK(game.match().players[0].fatigue < game.match().players[4].fatigue / 2);
}

TEST_CASE("the CPU changes up to three tired men, at stoppages, and leaves its stars and a person's side alone") {
  for (const bool someone_plays : {false, true}) {
    BySide<int> changes;
    for (Game game{brazil_v_italy("classic", someone_plays), 1}; !game.finished();) {
      game.tick();
      const Match& match = game.match();
      for (const Event& event : match.events) {
        const auto* change = std::get_if<Substitution>(&event);
        if (!change) continue;
        ++changes[change->on.side];
        CHECK(match.referee.phase() != Phase::Play);
        CHECK(match.referee.half == 2);
        CHECK(match.find(change->off) == nobody);
        CHECK(match.players[match.find(change->on)].fatigue == 0);
        CHECK(match.setup->footballer(change->off).trait == Trait::None);
        CHECK(match.setup->footballer(change->off).role == match.setup->footballer(change->on).role);
      }
    }
    CHECK((changes.home == 0) == someone_plays);
    CHECK((changes.away >= 1 && changes.away <= 3));
  }
}

}  // namespace toepoke::testing
