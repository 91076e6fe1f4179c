// Both ends of every tunable's range, in every mode. To be quick, each match has many tunables at an end. Set
// TOEPOKE_AT_ONCE=1 to give each a match of its own, which also names the one that is at fault.
#include <cfenv>
#include <cstdlib>

#include <doctest/doctest.h>

#include "support/dribbler.hpp"

namespace toepoke::testing {
namespace {

int tunables_at_once() {
  const char* asked = std::getenv("TOEPOKE_AT_ONCE");  // NOLINT(concurrency-mt-unsafe): there is one thread
  return asked ? std::stoi(asked) : 40;
}

// `edit` is given each tunable and its number, which is the same for both sides.
template <class Edit>
void for_each_tunable(GameSetup& setup, const Edit& edit) {
  for (const Side side : both_sides) {
    int number = 0;
    const auto edit_all = [&](std::span<Tunable> tunables) {
      for (Tunable& tunable : tunables) edit(tunable, number++);
    };
    edit_tunables(setup.match.surface, edit_all);
    edit_tunables(setup.match.tuning, edit_all);
    edit_tunables(setup.match.player_tuning[side], edit_all);
    edit_tunables(setup.ai[side], edit_all);
    edit_tunables(setup.level[side], edit_all);
    edit_tunables(setup.control[side], edit_all);
  }
}

int count_tunables() {
  GameSetup setup = default_setup();
  int count = 0;
  for_each_tunable(setup, [&](const Tunable& /*tunable*/, int number) { count = number + 1; });
  return count;
}

// A short knockout tie, with one person who mashes his pad. Gives what went wrong, if anything did.
std::string_view play_a_tie(GameSetup setup, std::uint64_t seed) {
  constexpr Tick longest = 60 * 60 * ticks_per_second;
  setup.match.half_length = 8 * ticks_per_second;
  setup.match.knockout = true;
  setup.seats.push_back({Side::Home});
  Game game{std::make_shared<const GameSetup>(setup), seed};
  Random thumbs{seed};
  Pads pads{1};
  std::feclearexcept(FE_ALL_EXCEPT);
  while (!game.finished()) {
    if (thumbs.chance(0.1)) {
      pads[0].move = eight_way(thumbs.below(8));
      pads[0].buttons = static_cast<unsigned>(thumbs.below(32));
    }
    game.tick(pads);
    if (std::fetestexcept(FE_INVALID | FE_DIVBYZERO) != 0) return "a NaN, or a division by zero";
    if (game.match().tick > longest) return "it does not end";
  }
  return game.match().referee.winner() ? "" : "nobody won";
}

}  // namespace

TEST_CASE("a tie is played to its end with any tunable at either end of its range, in every mode") {
  const int groups = (count_tunables() + tunables_at_once() - 1) / tunables_at_once();
  std::uint64_t seed = 0;
  for (const std::string mode : {"arcade", "classic", "cage"}) {
    for (int group = 0; group < groups; ++group) {
      for (const auto end : {&Tunable::lowest, &Tunable::highest}) {
        GameSetup setup = default_setup(mode);
        std::string changes;
        for_each_tunable(setup, [&](Tunable& tunable, int number) {
          if (number % groups != group) return;
          tunable.value = tunable.*end;
          const std::string change = fmt::format(" --set {}={}", tunable.path, tunable.value);
          if (changes.find(change) == std::string::npos) changes += change;
        });
        INFO("--mode ", mode, changes);
        CHECK(play_a_tie(setup, ++seed) == "");
      }
    }
  }
}

}  // namespace toepoke::testing
