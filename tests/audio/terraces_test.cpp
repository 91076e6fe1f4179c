#include "audio/terraces.hpp"

#include <set>

#include <doctest/doctest.h>

#include "audio/fixture.hpp"

namespace toepoke::testing {
namespace {

using namespace audio;

using Heard = std::set<std::optional<Sound>>;

Snapshot play_with(BySide<int> score, int half = 1, double seconds_left = 5) {
  return {.phase = Phase::Play, .half = half, .seconds_left = seconds_left, .score = score};
}

Heard in_half_a_minute_of(const Snapshot& tick, const MatchSetup& setup = the_match()) {
  Terraces terraces{setup};
  Heard heard;
  for (Tick age = 0; age < 30 * ticks_per_second; ++age) {
    const std::optional<Cue> cue = terraces.cue_for(tick);
    heard.insert(cue ? std::optional{cue->sound} : std::nullopt);
  }
  return heard;
}

Heard round_with(Sound song) { return {Sound::Drums, song, std::nullopt}; }

TEST_CASE("the song follows the score, with drums and a rest between its verses") {
  CHECK(in_half_a_minute_of(play_with({1, 1})) == round_with(Sound::Chant));
  CHECK(in_half_a_minute_of(play_with({2, 1})) == round_with(Sound::HomeSong));
  CHECK(in_half_a_minute_of(play_with({4, 1})) == round_with(Sound::VictorySong));
  CHECK(in_half_a_minute_of(play_with({0, 1})) == round_with(Sound::AwaySong));
}

TEST_CASE("late in a match, the home end urges its team on for as long as a goal would matter") {
  CHECK(in_half_a_minute_of(play_with({0, 1}, 2)) == Heard{Sound::Urging});
  CHECK(in_half_a_minute_of(play_with({1, 1}, 4)) == Heard{Sound::Urging});
  CHECK(in_half_a_minute_of(play_with({0, 4}, 2)) == round_with(Sound::AwaySong));
  CHECK(in_half_a_minute_of(play_with({1, 0}, 2)) == round_with(Sound::HomeSong));
  CHECK(in_half_a_minute_of(play_with({0, 1}, 2, to_seconds(the_match().half_length))) == round_with(Sound::AwaySong));

  MatchSetup with_no_clock = the_match();
  with_no_clock.has_clock = false;
  CHECK(in_half_a_minute_of(play_with({0, 1}, 2), with_no_clock) == round_with(Sound::AwaySong));
}

TEST_CASE("a goal stops the drums, and the scorers' end strikes up as play goes on") {
  const auto after_a_goal = [](BySide<int> score) {
    Terraces terraces{the_match()};
    CHECK_FALSE(terraces.cue_for({.phase = Phase::Goal, .score = score}));
    return terraces.cue_for(play_with(score)).value();
  };
  CHECK(after_a_goal({1, 0}).sound == Sound::HomeSong);
  CHECK(after_a_goal({0, 1}).sound == Sound::AwaySong);
  CHECK(after_a_goal({1, 0}).pan * after_a_goal({0, 1}).pan < 0);
}

TEST_CASE("nobody sings at a penalty, and only the winners sing after the end") {
  Snapshot penalty = play_with({1, 0});
  penalty.set_piece = SeenSetPiece{{.kind = RestartKind::Penalty}};
  CHECK(in_half_a_minute_of(penalty) == Heard{std::nullopt});

  const auto long_after = [](BySide<int> score) {
    return in_half_a_minute_of({.phase = Phase::FullTime, .phase_age = 10 * ticks_per_second, .score = score});
  };
  CHECK(long_after({1, 0}) == Heard{Sound::VictorySong, std::nullopt});
  CHECK(long_after({0, 1}) == Heard{Sound::AwaySong, std::nullopt});
  CHECK(long_after({1, 1}) == Heard{std::nullopt});
}

}  // namespace
}  // namespace toepoke::testing
