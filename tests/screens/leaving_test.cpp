// The ends of a match, and the ways out of one.
#include "screens/match/leaving.hpp"

#include "screens/sitting.hpp"

namespace toepoke::testing {
namespace {

using namespace screens;

struct ShortMatch : Sitting {
  explicit ShortMatch(int minutes = 1) {
    console.settings.match = {.mode = "cage", .minutes = minutes};
    press("a");
    press("a", {1});
    press("a", {0, 1});
    press("a");
    REQUIRE(screen() == "match");
  }

  // Every button in turn, on the first pad.
  void keep_playing(Tick gap, const std::function<bool()>& until) {
    constexpr auto buttons = words("a", "a", "b", "x", "y");
    for (std::size_t turn = 0; !until(); ++turn) {
      press(buttons.at(turn % buttons.size()));
      for (Tick tick = 2; tick < gap && !until(); ++tick) run(1);
    }
  }

  void keep_playing_for(Tick ticks, Tick gap) {
    keep_playing(gap, [this, end = ticks_run + ticks] { return ticks_run >= end; });
  }

  MatchScreen& match() const { return *console.screens.find<MatchScreen>(); }

  void edit_a_weight() {
    match().toggle_overlay();
    match().bench().dials().set("carrier.shot", {}, 1);
    run(2);
  }
};

// Long enough that somebody scores.
struct WholeMatch : ShortMatch {
  WholeMatch() : ShortMatch{4} {}
};

}  // namespace

TEST_CASE_FIXTURE(WholeMatch,
                  "a thumb that is still playing dismisses no replay, break or result, however long it goes on") {
  Tick gap = 4;
  SUBCASE("hammering") {}
  SUBCASE("tapping") { gap = 50; }
  const std::uint64_t seed = game().seed();
  std::map<std::string, Tick> shown_for;
  Tick last = ticks_run;
  keep_playing(gap, [&] {
    shown_for[screen()] += ticks_run - std::exchange(last, ticks_run);
    return shown_for["full_time"] > 10 * ticks_per_second || !console.screens.find<MatchScreen>() ||
           match().game().seed() != seed;
  });
  REQUIRE(screen() == "full_time");
  CHECK(shown_for.size() == 4);
  CHECK(shown_for["half_time"] > 7 * ticks_per_second);
  const BySide<int> score = game().match().referee.score;
  CHECK(shown_for["goal_replay"] > 2 * ticks_per_second * (score.home + score.away));
  CHECK_FALSE(shows("Rematch"));

  run(ticks_per_second);
  CHECK(shows("Rematch"));
  press("a");
  CHECK(game().seed() == seed + 1);
}

TEST_CASE_FIXTURE(ShortMatch,
                  "one who is still playing neither closes the other's pause menu nor keeps him out of it") {
  run(200);
  press("start", {1});
  keep_playing_for(3 * ticks_per_second, 10);
  REQUIRE(screen() == "pause");
  press("a", {1});
  CHECK(screen() == "match");
}

TEST_CASE_FIXTURE(ShortMatch, "quitting or starting again asks first, and a second press does not answer yes") {
  run(200);
  const char* way_out = "Leave this match";
  SUBCASE("quitting") {}
  SUBCASE("starting again") { way_out = "From nil-nil"; }
  const Tick stopped_at = game().match().tick;
  press("start");
  go_to(way_out);
  for (const char* answer : {"a", "b"}) {
    press("a");
    CHECK(shows("Stay"));
    press(answer);
    REQUIRE(screen() == "pause");
    CHECK(game().match().tick == stopped_at);
  }
  press("a");
  choose("The score will be lost");
  CHECK((screen() == "match_menu" || game().match().tick < stopped_at));
}

TEST_CASE_FIXTURE(ShortMatch, "no way out drops the overlay's edits unasked") {
  edit_a_weight();
  SUBCASE("the pause menu") {
    press("start");
    choose("Leave this match");
    choose("The score will be lost");
  }
  SUBCASE("the result") {
    match().toggle_overlay();
    run_until("full_time");
    run(ticks_per_second);
    press("b");
  }
  SUBCASE("the window") { quit_game(console); }
  REQUIRE(shows("Lose your edits?"));
  choose("Save them from");
  CHECK(match().bench().is_open());

  quit_game(console);
  REQUIRE(screen() == "unsaved_edits");
  run(ticks_per_second);
  choose("are not saved");
  CHECK(console.screens.empty());
}

}  // namespace toepoke::testing
