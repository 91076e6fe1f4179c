#include "view/hud/substitution_board.hpp"

#include <doctest/doctest.h>

#include "view/fixture.hpp"

namespace toepoke {

using namespace testing;

TEST_CASE("changes made at a break are held up in turn once play begins, and a jump in time forgets them") {
  view::SubstitutionBoard board;
  Snapshot now = ball_at({});
  const auto comes_on_after = [&](double seconds) {
    for (Tick tick = to_ticks(seconds); tick > 0; --tick) board.watch(now = moved_on(now));
    const std::optional<Substitution> change = board.shown_at(now);
    return change ? change->on.slot : -1;
  };
  now.phase = Phase::Break;
  now.events.push_back(Substitution{{Side::Home, 1}, {Side::Home, 12}});
  now.events.push_back(Substitution{{Side::Away, 2}, {Side::Away, 13}});
  board.watch(now);
  board.watch(now);  // neither loses them nor doubles them
  CHECK(comes_on_after(10) == -1);

  now.phase = Phase::Play;
  board.watch(now);
  CHECK(comes_on_after(2) == 12);
  CHECK(comes_on_after(2) == 13);
  SUBCASE("played on") { CHECK(comes_on_after(2) == -1); }
  SUBCASE("wound back") {
    now.tick -= 100;
    CHECK(comes_on_after(0.1) == -1);
  }
}

}  // namespace toepoke
