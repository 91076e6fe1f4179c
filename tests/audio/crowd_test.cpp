#include "audio/crowd.hpp"

#include <map>

#include <doctest/doctest.h>

#include "audio/fixture.hpp"
#include "game/snapshot_of.hpp"

namespace toepoke::testing {
namespace {

using namespace audio;

// The greatest volume at which each sound was cued.
using Heard = std::map<Sound, double>;

void note(Heard& heard, const std::vector<Cue>& cues) {
  for (const Cue& cue : cues) heard[cue.sound] = std::max(heard[cue.sound], cue.volume);
}

MatchSetup match_at(Venue venue) {
  MatchSetup match = the_match();
  match.mode.venue = venue;
  return match;
}

// A home player and an away player, with the ball at that distance along the pitch.
Snapshot play_at(double x, std::initializer_list<Event> events = {}) {
  Snapshot tick = tick_with(events);
  tick.phase = Phase::Play;
  tick.ball.pos = {x, 0, 0};
  tick.ball_ahead = {x, 0};
  for (const Side side : both_sides) tick.players.push_back({.side = side});
  return tick;
}

Heard after(const Snapshot& first, double seconds, Venue venue = Venue::Stadium) {
  CrowdVoice crowd{match_at(venue)};
  Heard heard;
  note(heard, crowd.cues_for(first));
  for (Tick tick = 0; tick < to_ticks(seconds); ++tick) note(heard, crowd.cues_for(play_at(first.ball.pos.x)));
  return heard;
}

// A shot from 20 m, played out by the real ball.
Heard shot_with(Vec3 velocity) {
  Trial trial{"{seconds: 2, ball: {pos: [18, 0, 0], vel: " + yaml(velocity) +
              "}, players: {H7: {pos: [0, 9], still: true}}}"};
  CrowdVoice crowd{match_at(Venue::Stadium)};
  Heard heard;
  note(heard, crowd.cues_for(play_at(18, {Touch{.player = 0, .kind = TouchKind::Shot}})));
  for (; !trial.game().finished(); trial.run(1)) note(heard, crowd.cues_for(snapshot_of(trial.game())));
  return heard;
}

TEST_CASE("the crowd swells as an attack nears the goal, and not for a defender in the same place") {
  const auto clamour = [](double x, PlayerIndex player) {
    return after(play_at(x, {Touch{.player = player, .kind = TouchKind::Dribble}}), 2)[Sound::Clamour];
  };
  CHECK(clamour(-5, 0) == 0);
  CHECK(clamour(15, 0) > 0);
  CHECK(clamour(30, 0) > 2 * clamour(15, 0));
  CHECK(clamour(30, 1) == 0);
  CHECK(clamour(-30, 1) == clamour(30, 0));
}

TEST_CASE("it roars at a goal, and groans at a miss: the nearer, the louder") {
  const Heard goal = shot_with({30, 3, 3});
  CHECK(goal.contains(Sound::Roar));
  CHECK_FALSE(goal.contains(Sound::Groan));

  const Heard close = shot_with({30, 9.5, 3});
  CHECK_FALSE(close.contains(Sound::Roar));
  CHECK(close.at(Sound::Groan) > 1.5 * shot_with({28, 18, 3}).at(Sound::Groan));
}

TEST_CASE("it gasps at a save or the woodwork, once for a whole scramble") {
  const Touch shot{.player = 0, .kind = TouchKind::Shot};
  const Touch save{.player = 1, .kind = TouchKind::Save};
  const Rebound post{.from = Obstacle::Frame};
  const auto gasps = [](std::initializer_list<Event> events) {
    return std::ranges::count(CrowdVoice{match_at(Venue::Stadium)}.cues_for(play_at(30, events)), Sound::Gasp,
                              &Cue::sound);
  };
  CHECK(gasps({shot, save}) == 1);
  CHECK(gasps({shot, post}) == 1);
  CHECK(gasps({shot, save, shot, post}) == 1);
  CHECK(gasps({post}) == 0);
}

TEST_CASE("it jeers at a foul, and lives every kick of a shoot-out") {
  CHECK(after(play_at(0, {Foul{}}), 0).contains(Sound::Jeer));
  CHECK(after(play_at(0, {ShootoutKick{.player = 0, .scored = true}}), 0).contains(Sound::Roar));
  CHECK(after(play_at(0, {ShootoutKick{.player = 0, .scored = false}}), 0).contains(Sound::Groan));
}

TEST_CASE("a song gives way to the clamour of an attack") {
  const auto drums = [](double x) {
    CrowdVoice crowd{match_at(Venue::Stadium)};
    const Snapshot dribble = play_at(x, {Touch{.player = 0, .kind = TouchKind::Dribble}});
    for (Tick tick = 0; tick < 2 * ticks_per_second; ++tick) crowd.cues_for(dribble);
    Heard heard;
    note(heard, crowd.cues_for(dribble));
    return heard.at(Sound::Drums);
  };
  CHECK(drums(30) < 0.6 * drums(-5));
}

TEST_CASE("a stadium is louder than a ground, and a street is a handful who cheer and never chant") {
  const auto at = [](Venue venue) { return after(play_at(0, {Goal{}}), 20, venue); };
  for (const Sound sound : {Sound::Murmur, Sound::Roar}) {
    CHECK(at(Venue::Stadium)[sound] > at(Venue::Ground)[sound]);
    CHECK(at(Venue::Ground)[sound] > at(Venue::Street)[sound]);
  }
  CHECK(at(Venue::Street).contains(Sound::Cheer));
  CHECK(at(Venue::Stadium).contains(Sound::Chant));
  CHECK_FALSE(at(Venue::Street).contains(Sound::Chant));
}

}  // namespace
}  // namespace toepoke::testing
