#include "overlay/notebook.hpp"

#include <doctest/doctest.h>

#include "ai/attack/carrier.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

TEST_CASE("the carrier's options are listed best first, their terms add up, and the top one is what he does") {
  Game game = Trial{""}.game();
  Notebook notebook;
  int decisions = 0;
  while (game.match().tick < 3000) {
    notebook.turn_page(game.match());
    game.tick({}, &notebook);
    const Notebook::Decision* decision = notebook.latest(carrier_question);
    if (!decision || decision->tick != game.match().tick - 1) continue;
    const auto* state = std::get_if<states::InGame>(&game.states(decision->player).current());
    if (!state || state->mind.chose_at != decision->tick) continue;
    ++decisions;
    CHECK(std::ranges::is_sorted(decision->options, std::greater{}, &Notebook::Option::score));
    const Notebook::Option& top = decision->options.front();
    double sum = 0;
    for (const Term& term : top.terms) sum += term.weight * term.rating;
    CHECK(sum == top.score);
    CHECK((top.name == "dribble") == std::holds_alternative<Control>(state->mind.choice.play));
    CHECK(notebook.branch(decision->player).size() >= 3);
  }
  CHECK(decisions > 50);
  CHECK(notebook.balance().size() == Notebook::balance_ticks);
}

}  // namespace toepoke::testing
