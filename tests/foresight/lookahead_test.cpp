#include "foresight/lookahead.hpp"

#include <doctest/doctest.h>

#include "ai/attack/carrier.hpp"
#include "catalogue/match_options.hpp"
#include "foresight/outcome.hpp"
#include "game/hash.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace foresight;

Game genius_match(const catalogue::MatchOptions& options = {.level = {"genius", "legend"}}) {
  return {std::make_shared<const GameSetup>(catalogue::load_setup(options, game_files())), 1};
}

Game with_home_on_the_ball(Game game, Tick after) {
  while (game.match().tick < after || !game.match().plays_for(game.match().carry.player, Side::Home)) game.tick();
  return game;
}

// The advice that comes of a study begun in this game, which goes on by its own dice meanwhile.
std::optional<Advice> advice_in(Game game) {
  Lookahead lookahead;
  lookahead.think(game);
  for (Tick tick = 1; tick < game.setup().ai.home.foresight.lead.ticks(); ++tick) {
    game.tick();
    lookahead.think(game);
  }
  game.tick();
  const auto advise = lookahead.advice_for(game);
  return advise ? std::optional{advise->advice} : std::nullopt;
}

}  // namespace

TEST_CASE("rollouts cannot see the real dice: games that differ only in theirs get the same advice") {
  int studies = 0;
  int different_futures = 0;
  Game game = genius_match();
  for (Tick after = 100; after < 4000; after += 200) {
    game = with_home_on_the_ball(game, after);
    Game twin = game;
    twin.apply(commands::Reseed{static_cast<std::uint64_t>(after)});
    CHECK(hash_of(imagine(game, 7)) == hash_of(imagine(twin, 7)));

    Game real = game;
    Game imagined = imagine(game, 7);
    for (Tick tick = 0; tick < 120; ++tick) {
      real.tick();
      play_a_tick(imagined);
    }
    different_futures += real.match().ball.now().pos == imagined.match().ball.now().pos ? 0 : 1;

    const std::optional<Advice> advice = advice_in(game);
    const std::optional<Advice> twins = advice_in(twin);
    if (!advice || !twins) continue;
    ++studies;
    CHECK(advice->option == twins->option);
    CHECK(advice->target == twins->target);
  }
  CHECK(studies >= 8);
  CHECK(different_futures >= 18);
}

TEST_CASE("rollouts cannot see a person's pad") {
  const auto imagined_after = [](Pad last) {
    Game game = genius_match({.level = {"normal", "genius"}, .someone_plays = true});
    // In its first tick a press has done nothing yet that could be seen.
    Pads pads;
    pads.push_back(last);
    game.tick(pads);
    return std::pair{hash_of(game), hash_of(imagine(game, 7))};
  };
  const auto [idle, idle_imagined] = imagined_after({});
  const auto [pressing, pressing_imagined] = imagined_after(pad({}, {Button::Shoot}));
  CHECK(idle != pressing);
  CHECK(idle_imagined == pressing_imagined);
}

TEST_CASE("looking ahead keeps to its budget in every tick, and below genius costs nothing") {
  for (const char* level : {"genius", "legend"}) {
    Game game = genius_match({.level = {level, level}});
    Lookahead lookahead;
    Tick most = 0;
    while (game.match().tick < 20 * ticks_per_second) {
      game.tick();
      if (const auto advice = lookahead.advice_for(game)) game.apply(*advice);
      most = std::max(most, lookahead.think(game));
    }
    CHECK(most == game.setup().ai.home.foresight.ticks.value);
  }
}

TEST_CASE("a carrier takes any option that he is advised to, unless it has gone bad") {
  const Game game = scenario("pressed", 1, clear_headed).game();
  const std::optional<Choice> choice = next_choice(game, game.match().outlook.first, 10);
  REQUIRE(choice);
  const auto chosen_in = [&](Game advised) {
    Transcript heard;
    advised.tick({}, &heard);
    return heard.answers(choice->player, carrier_question).at(0).best();
  };
  for (const Candidate& option : choice->options) {
    const Transcript::Option chosen = chosen_in(choice->taking(option, 1));
    CHECK(chosen.name == option.name);
    CHECK(chosen.target == option.target);
  }

  const Candidate& worst = choice->options.back();
  Game doubting = choice->before;
  const Tick now = doubting.match().tick;
  doubting.apply(commands::Advise{{choice->player, worst.name, worst.target, worst.score + 1, now, now + 1}});
  CHECK(chosen_in(doubting).target == choice->options.front().target);
}

TEST_CASE("tried many times, the pass to the free man is kept, and the pass to the one who is cut off much less") {
  const Game game = scenario("pressed", 1, clear_headed).game();
  const std::optional<Choice> choice = next_choice(game, game.match().outlook.first, 10);
  REQUIRE(choice);
  const auto kept = [&](const Candidate& option) {
    int times = 0;
    for (int dice = 0; dice < 20; ++dice) times += play_out(choice->taking(option, dice), choice->player).kept ? 1 : 0;
    return times;
  };
  const auto pass_to = [&](double wing) {
    return *std::ranges::find_if(choice->options, [&](const Candidate& option) {
      return option.name.ends_with("pass") && option.target.y * wing > 0;
    });
  };
  CHECK(kept(pass_to(1)) >= 17);
  CHECK(kept(pass_to(-1)) <= 10);
}

}  // namespace toepoke::testing
