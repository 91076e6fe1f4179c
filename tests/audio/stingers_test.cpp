#include "audio/stingers.hpp"

#include <doctest/doctest.h>

#include "audio/fixture.hpp"

namespace toepoke::testing {
namespace {

using namespace audio;

Cue only_cue_for(const Snapshot& tick) {
  const std::vector<Cue> cues = Stingers{the_match()}.cues_for(tick);
  REQUIRE(cues.size() == 1);
  return cues.front();
}

Sound heard_by(std::initializer_list<Side> people, Snapshot tick) {
  for (const Side side : people) tick.players.push_back({.side = side, .seat = tick.players.size()});
  return only_cue_for(tick).sound;
}

std::vector<Cue> in_the_last_of(int half, const MatchSetup& setup = the_match()) {
  Stingers stingers{setup};
  std::vector<Cue> all;
  for (Tick left = 15 * ticks_per_second; left >= 0; --left) {
    std::ranges::copy(stingers.cues_for({.phase = Phase::Play, .half = half, .seconds_left = to_seconds(left)}),
                      std::back_inserter(all));
  }
  return all;
}

TEST_CASE("a goal is good news unless everybody who plays has conceded it") {
  const Snapshot goal = tick_with({Goal{.side = Side::Away}});
  CHECK(heard_by({Side::Away}, goal) == Sound::GoalSting);
  CHECK(heard_by({Side::Home, Side::Away}, goal) == Sound::GoalSting);
  CHECK(heard_by({}, goal) == Sound::GoalSting);
  CHECK(heard_by({Side::Home}, goal) == Sound::Conceded);
}

TEST_CASE("the final whistle has a tune for a win, a defeat and a draw, and a shoot-out is no draw") {
  Snapshot end = tick_with({PhaseBegan{Phase::FullTime}});
  CHECK(heard_by({Side::Home}, end) == Sound::Stalemate);
  end.shootout = ShootoutScore{.taken = {5, 5}, .goals = {3, 4}};
  CHECK(heard_by({Side::Home}, end) == Sound::Defeat);
  CHECK(heard_by({Side::Away}, end) == Sound::Fanfare);
}

TEST_CASE("a second yellow card has one stinger, which is the red's lower one") {
  const Booking yellow{.colour = CardColour::Yellow};
  const Cue sent_off = only_cue_for(tick_with({yellow, Booking{.colour = CardColour::Red}}));
  CHECK(sent_off.sound == Sound::CardSting);
  CHECK(sent_off.pitch < only_cue_for(tick_with({yellow})).pitch);
}

TEST_CASE("substitutions at a break get one chime, when play goes on") {
  Stingers stingers{the_match()};
  Snapshot changes = tick_with({Substitution{}, Substitution{}});
  changes.phase = Phase::Break;
  CHECK(stingers.cues_for(changes).empty());
  CHECK(stingers.cues_for({.phase = Phase::Play}).at(0).sound == Sound::SubSting);
  CHECK(stingers.cues_for({.phase = Phase::Play}).empty());
}

TEST_CASE("the last ten seconds of a match are counted, each higher and louder than the one before") {
  const std::vector<Cue> counts = in_the_last_of(2);
  REQUIRE(counts.size() == 10);
  for (std::size_t count = 1; count < counts.size(); ++count) {
    CHECK(counts[count].sound == Sound::Countdown);
    CHECK(counts[count].pitch > counts[count - 1].pitch);
    CHECK(counts[count].volume > counts[count - 1].volume);
  }
  CHECK(in_the_last_of(1).empty());
  CHECK(in_the_last_of(4).size() == counts.size());

  MatchSetup with_no_clock = the_match();
  with_no_clock.has_clock = false;
  CHECK(in_the_last_of(2, with_no_clock).empty());
}

}  // namespace
}  // namespace toepoke::testing
