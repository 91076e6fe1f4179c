#include <functional>

#include <doctest/doctest.h>

#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "match/mode.hpp"
#include "replay/fields.hpp"
#include "replay/fixture.hpp"
#include "replay/moments.hpp"
#include "replay/replay_file.hpp"
#include "support/property.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace replay;

const std::string& good_bytes() {
  static const std::string bytes = replay_bytes(short_match().replay);
  return bytes;
}

Replay read(std::string_view bytes) { return read_replay(bytes, "my.replay", short_match().replay.setup().sheet); }

std::string error_from(std::string_view bytes) {
  try {
    read(bytes);
  } catch (const FileError& error) {
    return error.what();
  }
  return "";
}

std::string as_block(const std::string& packed) {
  std::string size;
  for (int byte = 0; byte < 4; ++byte) size.push_back(static_cast<char>(packed.size() >> (8 * byte)));
  return size + packed;
}

std::size_t any_place_in(const std::string& bytes, Random& dice) { return dice.next() % bytes.size(); }

// Never remake this file: it stands for every replay that people have saved. The figures are from its match's trace.
TEST_CASE("a replay in format 1 still shows its penalty") {
  const Replay replay = load_replay(game_root() / "tests/replay/samples/format_1.replay");
  const MatchSetup& setup = replay.setup();
  CHECK(setup.mode.venue == Venue::Stadium);
  CHECK(setup.mode.pitch.circle_radius == 9.15);
  CHECK(setup.surface_id == "wet");
  CHECK(setup.night);
  CHECK(setup.teams.home.name == "Reds");
  CHECK(setup.teams.home.kit.pattern == Pattern::Stripes);
  CHECK(setup.teams.away.kit.shirt.mid.blue > setup.teams.away.kit.shirt.mid.red);
  CHECK(setup.teams.home.squad.front().look.features == Features{});
  CHECK(replay.last_tick() == 420);

  const Snapshot waiting = replay.at(150);
  CHECK(waiting.set_piece.value().award.kind == RestartKind::Penalty);
  CHECK(waiting.official.has_value());
  CHECK(waiting.players[1].seat == 0);
  CHECK(goals_in(replay).at(0).climax == 220);

  const Snapshot scored = replay.at(250);
  CHECK(scored.phase == Phase::Goal);
  CHECK(scored.score == BySide{1, 0});
  CHECK(within(scored.ball.pos, {54.860, 4.763, 0.109}, 0.01));
  const SeenPlayer& runner = scored.players[0];
  CHECK(within(runner.pos, {28.769, -1.970}, 0.01));
  CHECK(within(runner.vel, {5.992, 6.715}, 0.2));
  CHECK(within(runner.facing, {0.666, 0.746}, 0.03));
  CHECK(setup.sheet.clips.at(runner.clip).use == ClipUse::Run);
}

TEST_CASE("a file that is not a replay, is newer, or runs on is refused for that reason") {
  CHECK(error_from("").starts_with("my.replay:1: this is not a Toepoke replay"));
  CHECK(error_from("mode: classic\n").starts_with("my.replay:1: this is not a Toepoke replay"));
  CHECK(
      error_from(good_bytes() + "x").starts_with("my.replay:1: this replay is damaged (there is more after its end)"));

  std::string newer = good_bytes();
  newer.at(newer.find('\n') + 1) = replay_version + 1;
  CHECK(error_from(newer).ends_with("update Toepoke to watch it"));

  const ScratchFolder folder;
  CHECK_THROWS_WITH_AS(load_replay(folder.path()), doctest::Contains("this is a folder"), FileError);
  CHECK_THROWS_WITH_AS(load_replay(folder.path() / "gone"), doctest::Contains("gone:1: cannot open"), FileError);
}

TEST_CASE("a small file that stands for more than any match is refused at the limit") {
  const MatchSetup& setup = short_match().replay.setup();
  const auto claiming = [&](Tick length) {
    Track top;
    MatchSetup copy = setup;
    top["label"]["length"].whole(length, 0, length);
    transfer(top["match"], copy);
    return good_bytes().substr(0, good_bytes().find('\n') + 5) + as_block(top.pack());
  };
  CHECK(error_from(claiming(to_ticks(10 * 3600))).starts_with("my.replay:1: this replay is over the limit of 6 hours"));

  Replay eventful{setup};
  Snapshot tick;
  for (int event = 0; event < 16; ++event) tick.events.push_back(PhaseBegan{});
  for (tick.tick = 0; tick.tick < 26'000; ++tick.tick) eventful.record(tick);
  std::string bytes = claiming(to_ticks(5 * 3600));
  for (const Reel& reel : eventful.reels()) bytes += as_block(reel.packed);
  CHECK(error_from(bytes).starts_with("my.replay:1: this replay is over the limit of 400000 events"));
}

TEST_CASE("wherever a replay is cut off, the error says so") {
  const auto says_so = [](std::size_t size) {
    return error_from(good_bytes().substr(0, size)).starts_with("my.replay:1: this replay is cut off");
  };
  testing::for_any([&](Random& dice) { CHECK(says_so(std::max<std::size_t>(any_place_in(good_bytes(), dice), 1))); });
  CHECK(says_so(5));
  CHECK(says_so(good_bytes().size() - short_match().replay.reels().back().packed.size() - 4));  // between two reels
}

TEST_CASE("a replay with any bytes changed is refused, or else shows just what it did") {
  const auto as_seen = [](const Replay& replay) { return replay_bytes(replay.excerpt(0, replay.last_tick())); };
  const std::string original = as_seen(read(good_bytes()));
  testing::for_any([&](Random& dice) {
    std::string bytes = good_bytes();
    for (int count = 1 + dice.below(3); count > 0; --count) {
      char& byte = bytes[dice.chance(0.5) ? any_place_in(bytes, dice) : dice.below(40)];
      byte = static_cast<char>(byte ^ (1 + dice.below(255)));
    }
    const std::string error = error_from(bytes);
    const bool sound = error.empty() ? as_seen(read(bytes)) == original : error.starts_with("my.replay:1: this ");
    CHECK(sound);
  });
}

TEST_CASE("a reel with a good checksum is still refused if it could not be drawn") {
  const auto splice = [](const std::function<void(Snapshot&)>& spoil) {
    const MatchSetup& setup = short_match().replay.setup();
    Snapshot tick = short_match().seen.front();
    spoil(tick);
    Track track;
    transfer(track, tick, setup);
    Replay{setup}.splice(track.pack());
  };
  CHECK_NOTHROW(splice([](Snapshot&) {}));
  CHECK_THROWS_AS(splice([](Snapshot& tick) { tick.held_by = 20; }), DamagedReplay);
  CHECK_THROWS_AS(splice([](Snapshot& tick) { tick.last_goal = Goal{.scorer = 6}; }), DamagedReplay);
  CHECK_THROWS_AS(splice([](Snapshot& tick) { tick.events.push_back(Touch{}); }), DamagedReplay);
}

TEST_CASE("a replay is refused if a player comes from nowhere, or a team has nobody for its bench") {
  const Replay& whole = short_match().replay;
  Replay growing{whole.setup()};
  growing.record({.tick = 0});
  growing.record(whole.at(1));
  CHECK(error_from(replay_bytes(growing)).find("its number of players changes") != std::string::npos);

  Track track;
  MatchSetup setup = whole.setup();
  setup.teams.away.squad.clear();
  CHECK_THROWS_WITH_AS(transfer(track, setup), "a team has nobody in it", DamagedReplay);
}

TEST_CASE("a reader passes over the tracks and words that it does not know, and does without those that are missing") {
  Track later;
  int wind = 7;
  int length = 40;
  std::string venue = "moon";
  later["wind"].whole(wind, 0, 10);
  later["length"].whole(length, 0, 100);
  later["venue"].text(venue);

  Track read = Track::unpack(later.pack());
  int width = 25;
  Venue known = Venue::Ground;
  read["width"].whole(width, 0, 100);
  read["length"].whole(length = 0, 0, 100);
  CHECK_FALSE(read["venue"].word(known, venue_names));
  CHECK(width == 25);
  CHECK(length == 40);
  CHECK(known == Venue::Ground);
  CHECK_THROWS_WITH_AS(read["wind"].whole(wind, 0, 3), "its 'wind' cannot be 7", DamagedReplay);
}

}  // namespace
TEST_CASE("a saved replay keeps each footballer's gender, build, headwear and glasses") {
  MatchSetup setup = short_match().replay.setup();
  Look& look = setup.teams.away.squad.at(3).look;
  look.features = {Gender::Woman, Build::Stocky, Headwear::Headscarf, Glasses::Spectacles};
  look.headwear_colour = look.hair;
  Replay recorded{setup};
  recorded.record(short_match().replay.at(1));

  const Replay saved = read(replay_bytes(recorded));
  const std::vector<Footballer>& squad = saved.setup().teams.away.squad;
  CHECK(squad.at(3).look.features == look.features);
  CHECK(squad.at(3).look.headwear_colour.value().mid == look.hair.mid);
  CHECK(squad.at(4).look.features == setup.teams.away.squad.at(4).look.features);
}

TEST_CASE("a saved replay keeps eight people's names and markers, and its modifiers' looks and sounds") {
  catalogue::MatchOptions options{.modifiers = {"beach_ball", "super_shot", "low_gravity"}};
  for (int seat = 0; seat < max_seats; ++seat) options.seats.push_back(seat % 2 == 0 ? Side::Home : Side::Away);
  GameSetup setup = catalogue::load_setup(options);
  setup.seats[7].who = {15, "Zoë"};
  Game game{std::make_shared<const GameSetup>(setup), 1};
  Replay recorded{setup.match};
  for (; game.match().tick < 600; game.tick()) recorded.record(snapshot_of(game));

  const Replay saved = read(replay_bytes(recorded));
  const Snapshot last = saved.at(saved.last_tick());
  CHECK(last.people == snapshot_of(game).people);
  CHECK(last.charge.home > 0.05);
  CHECK(saved.setup().twists.charges_in == setup.match.twists.charges_in);
  REQUIRE(saved.setup().modifiers.size() == 3);
  for (std::size_t place = 0; place < 3; ++place) {
    const ModifierShow& kept = saved.setup().modifiers[place];
    const ModifierShow& real = setup.match.modifiers[place];
    CHECK(std::tuple{kept.name, kept.flag->rows, kept.ball.size(), kept.tint, kept.sounds, kept.tone} ==
          std::tuple{real.name, real.flag->rows, real.ball.size(), real.tint, real.sounds, real.tone});
  }
}

}  // namespace toepoke::testing
