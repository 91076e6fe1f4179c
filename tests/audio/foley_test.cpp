#include "audio/foley.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <doctest/doctest.h>

#include "audio/fixture.hpp"
#include "audio/recording.hpp"
#include "files/locations.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace audio;

std::vector<Cue> cues_for(const Event& event) { return Foley{the_match()}.cues_for(tick_with({event})); }

Cue cue_for(const Event& event) {
  const std::vector<Cue> cues = cues_for(event);
  REQUIRE(cues.size() == 1);
  return cues.front();
}

Rebound rebound(Obstacle from, double impact) { return {.from = from, .impact = impact}; }

// How many cues there are when the event happens on every one of these ticks.
std::size_t cues_over(Tick ticks, Foley& foley, const Event& event) {
  std::size_t count = 0;
  for (Tick tick = 0; tick < ticks; ++tick) count += foley.cues_for(tick_with({event})).size();
  return count;
}

// Of the baked sound, at the volume of its cue.
double energy_of(const Event& event) {
  static const std::vector<Recording> recordings = load_recordings(game_root() / "sounds");
  const Cue cue = cue_for(event);
  double energy = 0;
  for (const auto sample : recordings.at(static_cast<std::size_t>(cue.sound)).samples) {
    energy += std::pow(sample * cue.volume, 2);
  }
  return energy;
}

TEST_CASE("a touch sounds like what it was for, and what it was made with") {
  CHECK(cue_for(touch(TouchKind::Dribble, 9)).sound == Sound::Dribble);
  CHECK(cue_for(touch(TouchKind::Trap, 2)).sound == Sound::Dribble);
  CHECK(cue_for(touch(TouchKind::Pass, 20)).sound == Sound::Pass);
  CHECK(cue_for(touch(TouchKind::Lob, 20)).sound == Sound::Lob);
  CHECK(cue_for(touch(TouchKind::Tackle, 10)).sound == Sound::Tackle);
  CHECK(cue_for(touch(TouchKind::Shot, 30)).sound == Sound::Shot);
  CHECK(cue_for(touch(TouchKind::Shot, 36)).sound == Sound::Thunderbolt);
  CHECK(cue_for(touch(TouchKind::Clearance, 30)).sound == Sound::Shot);
  CHECK(cue_for(touch(TouchKind::Deflection, 10)).sound == Sound::Thud);
  CHECK(cue_for(touch(TouchKind::Shot, 20, BodyPart::Head)).sound == Sound::Thud);
  CHECK(cue_for(touch(TouchKind::Trap, 2, BodyPart::Body)).sound == Sound::Thud);
  CHECK(cue_for(touch(TouchKind::Save, 10, BodyPart::Hands)).sound == Sound::Gloves);
  CHECK(cue_for(touch(TouchKind::Catch, 0, BodyPart::Hands)).sound == Sound::Gloves);
  CHECK(cue_for(touch(TouchKind::Throw, 15, BodyPart::Hands)).sound == Sound::Gloves);
}

TEST_CASE("a header is higher than a ball off the chest") {
  CHECK(cue_for(touch(TouchKind::Pass, 15, BodyPart::Head)).pitch >
        cue_for(touch(TouchKind::Pass, 15, BodyPart::Body)).pitch);
}

TEST_CASE("a rebound sounds like what it hit") {
  CHECK(cue_for(rebound(Obstacle::Ground, 10)).sound == Sound::Bounce);
  CHECK(cue_for(rebound(Obstacle::Wall, 10)).sound == Sound::Wall);
  CHECK(cue_for(rebound(Obstacle::Frame, 10)).sound == Sound::Post);
  CHECK(cue_for(rebound(Obstacle::Net, 10)).sound == Sound::Net);

  MatchSetup street = the_match();
  street.mode.venue = Venue::Street;
  CHECK(Foley{street}.cues_for(tick_with({rebound(Obstacle::Wall, 10)})).at(0).sound == Sound::Fence);
}

TEST_CASE("the referee has a whistle for each stoppage, and blows it once") {
  CHECK(cue_for(PhaseBegan{Phase::KickOff}).sound == Sound::KickOff);
  CHECK(cue_for(PhaseBegan{Phase::Goal}).sound == Sound::Goal);
  CHECK(cue_for(PhaseBegan{Phase::Break}).sound == Sound::HalfTime);
  CHECK(cue_for(PhaseBegan{Phase::FullTime}).sound == Sound::FullTime);
  for (const Event& silent : std::vector<Event>{PhaseBegan{Phase::Play}, Goal{}, RestartAwarded{}, Aftertouch{}}) {
    CHECK(cues_for(silent).empty());
  }
}

TEST_CASE("each decision has its whistle, and an advantage has none") {
  const auto whistle = [](RestartKind kind, Reason reason) {
    return cue_for(RestartAwarded{.kind = kind, .reason = reason}).sound;
  };
  for (const RestartKind kind : {RestartKind::ThrowIn, RestartKind::GoalKick, RestartKind::Corner}) {
    CHECK(whistle(kind, Reason::OutOfPlay) == Sound::Out);
  }
  CHECK(whistle(RestartKind::FreeKick, Reason::Trip) == Sound::Foul);
  CHECK(whistle(RestartKind::IndirectFreeKick, Reason::HeldTooLong) == Sound::Foul);
  CHECK(whistle(RestartKind::IndirectFreeKick, Reason::Offside) == Sound::Offside);
  CHECK(whistle(RestartKind::Penalty, Reason::Trip) == Sound::Penalty);
  CHECK(cue_for(Booking{}).sound == Sound::Booking);
  CHECK(cue_for(ShootoutKick{.scored = true}).sound == Sound::Goal);
  CHECK(cue_for(ShootoutKick{.scored = false}).sound == Sound::Out);
  CHECK(cues_for(Booking{.reason = CardReason::SecondYellow}).empty());
  CHECK(cues_for(Foul{.advantage = true}).empty());
}

TEST_CASE("a harder kick is louder, from the softest dribble to the fiercest shot") {
  const std::array kicks{touch(TouchKind::Dribble, 6), touch(TouchKind::Dribble, 13), touch(TouchKind::Pass, 17),
                         touch(TouchKind::Pass, 26),   touch(TouchKind::Shot, 24),    touch(TouchKind::Shot, 36)};
  for (std::size_t i = 1; i < kicks.size(); ++i) CHECK(energy_of(kicks.at(i)) > energy_of(kicks.at(i - 1)));
  CHECK(cue_for(touch(TouchKind::Shot, 200)).volume == 1);
}

TEST_CASE("a harder rebound is louder") {
  for (const Obstacle from : {Obstacle::Ground, Obstacle::Wall, Obstacle::Frame, Obstacle::Net}) {
    CHECK(cue_for(rebound(from, 12)).volume > cue_for(rebound(from, 4)).volume);
  }
}

TEST_CASE("a catch is as loud as the ball was fast") {
  const auto volume_of_catching = [](double speed) {
    Foley foley{the_match()};
    Snapshot flight;
    flight.ball.vel = {speed, 0, 0};
    foley.cues_for(flight);
    return foley.cues_for(tick_with({touch(TouchKind::Catch, 0, BodyPart::Hands)})).at(0).volume;
  };
  CHECK(volume_of_catching(30) > 2 * volume_of_catching(5));
}

TEST_CASE("a ball that is settling makes no sound") { CHECK(cues_for(rebound(Obstacle::Ground, 1.5)).empty()); }

TEST_CASE("a ball that rolls round a corner knocks once") {
  Foley foley{the_match()};
  CHECK(cues_over(40, foley, rebound(Obstacle::Wall, 3)) == 1);

  SUBCASE("and again if it is slammed into the wall") { CHECK(cues_over(1, foley, rebound(Obstacle::Wall, 15)) == 1); }
  SUBCASE("and again if it leaves the wall and comes back") {
    CHECK(cues_over(20, foley, Aftertouch{}) == 0);
    CHECK(cues_over(1, foley, rebound(Obstacle::Wall, 3)) == 1);
  }
}

TEST_CASE("a ball that rattles between legs thuds once, but every kick is heard") {
  Foley foley{the_match()};
  CHECK(cues_over(10, foley, touch(TouchKind::Deflection, 5, BodyPart::Body)) == 1);
  CHECK(cues_over(2, foley, touch(TouchKind::Pass, 20)) == 2);
}

TEST_CASE("no two touches have the same pitch, and none is far off") {
  Foley foley{the_match()};
  std::set<double> pitches;
  for (int count = 0; count < 50; ++count) {
    pitches.insert(foley.cues_for(tick_with({touch(TouchKind::Dribble, 9)})).at(0).pitch);
  }
  CHECK(pitches.size() == 50);
  CHECK(*pitches.begin() > 0.9);
  CHECK(*pitches.rbegin() < 1.1);
}

TEST_CASE("a sound leans gently towards its end of the pitch") {
  CHECK(cue_for(shot_from(0)).pan == 0);
  CHECK(cue_for(shot_from(20)).pan > 0);
  CHECK(cue_for(shot_from(-20)).pan == -cue_for(shot_from(20)).pan);
  CHECK(cue_for(shot_from(55)).pan < 0.5);
}

TEST_CASE("a slide swishes and a fall thumps, as they start") {
  Foley foley{the_match()};
  const auto cues_during = [&](ClipUse use) {
    const std::vector<Clip>& clips = the_match().sheet.clips;
    Snapshot tick;
    tick.players.push_back({.clip = static_cast<ClipId>(std::ranges::find(clips, use, &Clip::use) - clips.begin())});
    return foley.cues_for(tick);
  };
  for (int slide = 0; slide < 2; ++slide) {
    CHECK(cues_during(ClipUse::Run).empty());
    CHECK(cues_during(ClipUse::Slide).at(0).sound == Sound::Slide);
    CHECK(cues_during(ClipUse::Slide).empty());
  }
  CHECK(cues_during(ClipUse::Fall).at(0).sound == Sound::Fall);
}

}  // namespace
}  // namespace toepoke::testing
