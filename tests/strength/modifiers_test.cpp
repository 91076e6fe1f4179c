// The CPU has to cope with every modifier, alone and together.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalogue/data_files.hpp"
#include "catalogue/match_options.hpp"
#include "lab/batch.hpp"
#include "strength/series.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

constexpr Tick longest_stall = 8 * ticks_per_second;

std::vector<std::string> every_modifier() {
  const std::vector<std::string_view> ids = game_files().ids(catalogue::FileKind::Modifier);
  return {ids.begin(), ids.end()};
}

struct Played {
  double goals = 0;  // a match
  Tick stall = 0;
};

Played play_with(const std::vector<std::string>& modifiers, const std::string& mode, int matches, double minutes) {
  const GameSetup setup =
      catalogue::load_setup({.mode = mode, .minutes = minutes, .modifiers = modifiers}, game_files());
  Played played;
  lab::play_batch({.setup = std::make_shared<const GameSetup>(setup), .first_seed = 1, .matches = matches, .jobs = 2},
                  [&](const Game& game) {
                    const BySide<int> score = game.match().referee.score;
                    played.goals += static_cast<double>(score.home + score.away) / matches;
                    played.stall = std::max(played.stall, game.statistics().longest_stall());
                  });
  return played;
}

}  // namespace

TEST_CASE("modifiers: a minute with each, and with all at once, does not stall") {
  std::vector<std::vector<std::string>> choices{every_modifier()};
  for (const std::string& id : every_modifier()) choices.push_back({id});
  for (const std::string mode : {"arcade", "classic", "cage"}) {
    for (const std::vector<std::string>& modifiers : choices)
      CHECK_MESSAGE(play_with(modifiers, mode, 1, 1).stall < longest_stall, mode, " with ", modifiers.back());
  }
}

TEST_CASE("modifiers: each, alone and in random pairs, gives twenty matches in each mode with goals and no stall" *
          long_series()) {
  std::vector<std::string> ids = every_modifier();
  std::vector<std::vector<std::string>> choices;
  Random{1}.shuffle(std::span{ids});
  for (std::size_t place = 0; place < ids.size(); ++place) {
    choices.push_back({ids[place]});
    choices.push_back({ids[place], ids[(place + 1) % ids.size()]});
  }
  for (const std::vector<std::string>& modifiers : choices) {
    fmt::print("{:<28}", fmt::to_string(fmt::join(modifiers, " + ")));
    for (const std::string mode : {"arcade", "classic", "cage"}) {
      const Played played = play_with(modifiers, mode, 20, 4);
      fmt::print("{:>9} {:4.1f} goals, {:.1f} s", mode, played.goals, to_seconds(played.stall));
      CHECK(played.goals >= 1);
      CHECK(played.stall < longest_stall);
    }
    fmt::print("\n");
  }
}

}  // namespace toepoke::testing
