#include "replay/moments.hpp"

#include <doctest/doctest.h>

#include "replay/fixture.hpp"

namespace toepoke::testing {
namespace {

using namespace replay;

// A minute in which nothing happens but these.
Replay minute_with(const std::vector<TimedEvent>& events) {
  Replay replay{short_match().replay.setup()};
  Snapshot tick{.phase = Phase::Play};
  for (const Side side : both_sides) tick.players.push_back({.side = side});
  for (; tick.tick < 60 * ticks_per_second; ++tick.tick) {
    tick.events.clear();
    for (const auto& [when, event] : events) {
      if (when == tick.tick) tick.events.push_back(event);
    }
    replay.record(tick);
  }
  return replay;
}

constexpr Touch shot{.player = 0, .kind = TouchKind::Shot};
constexpr Touch save{.player = 1, .kind = TouchKind::Save};
constexpr Rebound post{.from = Obstacle::Frame};
constexpr Goal goal{.scorer = 0};

std::vector<MomentKind> kinds_of(const std::vector<Moment>& moments) {
  std::vector<MomentKind> kinds(moments.size());
  std::ranges::transform(moments, kinds.begin(), &Moment::kind);
  return kinds;
}

TEST_CASE("each goal of a real match is found, and shown from its build-up until the ball is in") {
  const Replay replay = record({.mode = "cage", .minutes = 2}, 1000).replay;
  const BySide<int> score = replay.at(replay.last_tick()).score;
  const std::vector<Moment> goals = goals_in(replay);
  REQUIRE(score.home + score.away > 0);
  CHECK(std::ssize(goals) == score.home + score.away);
  CHECK(std::ranges::count(highlights_of(replay), MomentKind::Goal, &Moment::kind) ==
        std::min<int>(score.home + score.away, 10));
  for (const Moment& moment : goals) {
    CHECK(moment.from < moment.struck);
    CHECK(replay.at(moment.climax - 1).phase == Phase::Play);
    CHECK(replay.at(moment.climax).phase == Phase::Goal);

    const auto [from, to] = stretch_to_save(moment, replay);
    CHECK(replay.at(to).phase == Phase::Goal);
    CHECK(title_of(replay.excerpt(from, to)) == caption_of(moment, replay));
  }
  CHECK(title_of(replay) == "Reds " + std::to_string(score.home) + "-" + std::to_string(score.away) + " Blues");
}

TEST_CASE("a save and the goal from its rebound are one moment") {
  const auto moments = moments_in(minute_with({{600, shot}, {620, save}, {660, shot}, {680, goal}}));
  REQUIRE(kinds_of(moments) == std::vector{MomentKind::Goal});
  CHECK(moments[0].from < 600);
  CHECK(moments[0].struck == 660);
}

TEST_CASE("the build-up to a set piece does not go back into the wait for it") {
  const auto moments = moments_in(
      minute_with({{300, PhaseBegan{Phase::Restart}}, {600, shot}, {600, PhaseBegan{Phase::Play}}, {630, goal}}));
  CHECK(moments.at(0).from == 600 - ticks_per_second);
}

TEST_CASE("highlights fill up with the best of the chances, in order of time") {
  const RestartAwarded wide{.kind = RestartKind::GoalKick};
  const Replay replay = minute_with({{300, shot},
                                     {320, wide},
                                     {700, shot},
                                     {720, post},
                                     {1100, shot},
                                     {1120, save},
                                     {1500, shot},
                                     {1520, goal},
                                     {1900, shot},
                                     {1920, wide},
                                     {2300, Foul{0, 1}},
                                     {2300, Booking{0, CardColour::Red}},
                                     {2700, post}});
  using enum MomentKind;
  CHECK(kinds_of(moments_in(replay)) == std::vector{Miss, Woodwork, Save, Goal, Miss, SendingOff});
  CHECK(kinds_of(highlights_of(replay)) == std::vector{Woodwork, Save, Goal, Miss, SendingOff});
}

TEST_CASE("a moment slows down for the shot, and only for the shot") {
  const Moment moment{.from = 0, .struck = 180, .climax = 200, .to = 260};
  CHECK(pace_of(moment, 100) == 1);
  CHECK(pace_of(moment, 180) < 0.5);
  CHECK(pace_of(moment, 200) < 0.5);
  CHECK(pace_of(moment, 240) == 1);
}

}  // namespace
}  // namespace toepoke::testing
