#include "replay/replay.hpp"

#include <algorithm>

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "replay/fixture.hpp"
#include "replay/replay_file.hpp"

namespace toepoke::testing {
namespace {

using namespace assets;
using namespace replay;

constexpr double a_centimetre = 0.01;

Replay through_a_file(const Replay& replay, Sheet sheet = load_sheet()) {
  return read_replay(replay_bytes(replay), "test.replay", std::move(sheet));
}

bool looks_the_same(const SeenPlayer& a, const SeenPlayer& b) {
  return within(a.pos, b.pos, a_centimetre) && within(a.facing, b.facing, 0.03) && a.side == b.side &&
         a.slot == b.slot && a.keeper == b.keeper && a.clip == b.clip && a.frame == b.frame && a.seat == b.seat &&
         a.contact.has_value() == b.contact.has_value() && a.carrier == b.carrier && a.booked == b.booked &&
         a.sent_off == b.sent_off && a.would_get_a_pass == b.would_get_a_pass &&
         a.run.has_value() == b.run.has_value() && within(a.run.value_or(Vec2{}), b.run.value_or(Vec2{}), 0.03);
}

bool looks_the_same(const Snapshot& a, const Snapshot& b) {
  return a.tick == b.tick && a.phase == b.phase && a.phase_age == b.phase_age && a.cut == b.cut && a.score == b.score &&
         a.half == b.half && a.home_attacks == b.home_attacks && std::abs(a.seconds_left - b.seconds_left) < 1e-6 &&
         within(a.ball.pos, b.ball.pos, a_centimetre) && a.held_by == b.held_by &&
         a.official.has_value() == b.official.has_value() && a.set_piece.has_value() == b.set_piece.has_value() &&
         std::ranges::equal(a.events, b.events, {}, &Event::index, &Event::index) &&
         std::ranges::equal(a.players, b.players, [](const auto& p, const auto& q) { return looks_the_same(p, q); });
}

std::ptrdiff_t differences(const Replay& replay, const std::vector<Snapshot>& seen) {
  return std::ranges::count_if(seen, [&](const Snapshot& tick) { return !looks_the_same(replay.at(tick.tick), tick); });
}

TEST_CASE("a whole classic match fits in 2 MB, and shows what was seen") {
  const Recorded match = record({.mode = "classic"}, 7);
  const std::string bytes = replay_bytes(match.replay);
  CHECK(bytes.size() < 2'000'000);

  const Replay replay = read_replay(bytes, "test.replay", load_sheet());
  CHECK(replay.last_tick() > 4 * 60 * ticks_per_second);
  CHECK(replay.last_tick() == match.replay.last_tick());
  CHECK(differences(replay, match.seen) == 0);
  CHECK(replay.events().size() == match.replay.events().size());
}

TEST_CASE("a replay keeps the teams and the ground") {
  const MatchSetup& was = short_match().replay.setup();
  const Replay replay = through_a_file(short_match().replay);
  const MatchSetup& now = replay.setup();
  CHECK(now.mode.venue == was.mode.venue);
  CHECK(now.mode.pitch.post_radius == was.mode.pitch.post_radius);
  CHECK(now.surface_id == was.surface_id);
  for (const Side side : both_sides) {
    CHECK(now.teams[side].name == was.teams[side].name);
    CHECK(now.teams[side].kit.pattern == was.teams[side].kit.pattern);
    CHECK(now.teams[side].kit.shirt.mid == was.teams[side].kit.shirt.mid);
    CHECK(now.teams[side].squad.at(2).name == was.teams[side].squad.at(2).name);
    CHECK(now.teams[side].squad.at(2).look.skin.dark == was.teams[side].squad.at(2).look.skin.dark);
  }
}

TEST_CASE("a replay keeps the hosts' stadium, and that the match is a final") {
  MatchSetup setup = short_match().replay.setup();
  setup.teams.home.stadium = "molehill";
  setup.is_final = true;
  Replay recorded{setup};
  recorded.record(short_match().replay.at(0));
  const Replay saved = through_a_file(recorded);
  CHECK(saved.setup().teams.home.stadium == "molehill");
  CHECK(saved.setup().teams.away.stadium.empty());
  CHECK(saved.setup().is_final);
}

TEST_CASE("a replay keeps the referee's business") {
  Snapshot tick = short_match().seen.front();
  tick.players[1].seat = 2;
  tick.players[1].heading = {0, -1};
  tick.players[1].power = 0.5;
  tick.players[2].booked = tick.players[3].sent_off = tick.players[4].would_get_a_pass = true;
  tick.players[4].run = Vec2{0, 1};
  tick.official = SeenOfficial{.pos = {3, 4}, .facing = {0, 1}};
  tick.set_piece =
      SeenSetPiece{{RestartKind::Corner, Side::Away, {22, 14}}, SeenGuide{2, {18, 0, 1}, true}, 3, 1, true};
  tick.shootout = ShootoutScore{.kicks_first = Side::Away, .won_by_lot = Side::Away};
  tick.shootout->record(Side::Away, true);
  tick.events.clear();
  for (const Event& event :
       std::initializer_list<Event>{Foul{1, 4, Reason::Reckless, {1, 2}, true},
                                    Booking{1, CardColour::Red, CardReason::SecondYellow, {Side::Away, 2}},
                                    Offside{2, {9, 1}, 8.5}, ShootoutKick{5, true}}) {
    tick.events.push_back(event);
  }
  Replay replay{short_match().replay.setup()};
  replay.record(tick);

  const Snapshot kept = through_a_file(replay).at(0);
  CHECK(looks_the_same(kept, tick));
  CHECK(kept.players[1].heading.y == doctest::Approx(-1).epsilon(0.01));
  CHECK(kept.players[1].power == 0.5);
  CHECK(kept.official->pos == Vec2{3, 4});
  CHECK(kept.set_piece->award.kind == RestartKind::Corner);
  CHECK(kept.set_piece->guide->to == Vec3{18, 0, 1});
  CHECK(kept.set_piece->countdown == 3);
  CHECK(kept.set_piece->keepers_seat == 1);
  CHECK(kept.set_piece->aims_hidden);
  CHECK(kept.shootout->kicks_first == Side::Away);
  CHECK(kept.shootout->won_by_lot == Side::Away);
  CHECK(kept.shootout->latest == tick.shootout->latest);
  CHECK(std::get<Foul>(kept.events[0]).advantage);
  CHECK(std::get<Booking>(kept.events[1]).reason == CardReason::SecondYellow);
  CHECK(std::get<Booking>(kept.events[1]).of == Member{Side::Away, 2});
  CHECK(std::get<Offside>(kept.events[2]).line == 8.5);
  CHECK(std::get<ShootoutKick>(kept.events[3]).scored);
}

TEST_CASE("a replay plays with sheets that have since been reordered, renamed and redrawn") {
  const auto& [recorded, seen] = short_match();
  const Sheet& old = recorded.setup().sheet;
  Sheet sheet = old;
  std::ranges::reverse(sheet.clips);
  sheet.hairstyles = {"mullet"};
  for (Clip& clip : sheet.clips) {
    if (clip.use == ClipUse::Run) clip.frames.resize(clip.frames.size() / 2);
    if (clip.use == ClipUse::Stand) clip.name = "loiter_" + clip.name;
  }

  const Replay replay = through_a_file(recorded, sheet);
  CHECK(replay.setup().teams.home.squad.front().look.hairstyle == "mullet");
  int wrong = 0;
  for (const Snapshot& tick : seen) {
    const Snapshot shown = replay.at(tick.tick);
    for (PlayerIndex index = 0; index < tick.players.size(); ++index) {
      const Clip& was = old.clips.at(tick.players[index].clip);
      const Clip& now = sheet.clips.at(shown.players[index].clip);
      const int frame = tick.players[index].frame / (was.use == ClipUse::Run ? 2 : 1);
      const bool same = now.name == was.name && shown.players[index].frame == frame;
      const bool right = was.use == ClipUse::Stand ? now.use == was.use : same;
      wrong += right ? 0 : 1;
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("a tick that has been seen before replaces the rest of the recording") {
  const std::vector<Snapshot>& seen = short_match().seen;
  const Tick join = short_match().replay.reels().at(1).first;
  for (const Tick back_to : {0, 1, join - 1, join, join + 1, seen.back().tick}) {
    Replay replay = short_match().replay;
    Snapshot other = seen.at(back_to);
    other.score.away = 9;
    replay.record(other);
    replay = through_a_file(replay);
    CHECK(replay.last_tick() == back_to);
    CHECK(replay.at(back_to).score.away == 9);
    CHECK(replay.events().back().tick <= back_to);
    CHECK(differences(replay, {seen.begin(), seen.begin() + back_to}) == 0);
  }
}

TEST_CASE("an excerpt keeps the match's own ticks") {
  const Replay part = through_a_file(short_match().replay.excerpt(250, 350));
  CHECK(part.first_tick() == 250);
  CHECK(part.last_tick() == 350);
  CHECK(looks_the_same(part.at(0), short_match().seen.at(250)));
  CHECK(looks_the_same(part.at(9999), short_match().seen.at(350)));
}

}  // namespace
}  // namespace toepoke::testing
