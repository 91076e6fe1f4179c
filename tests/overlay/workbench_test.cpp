#include "ai/attack/carrier.hpp"
#include "core/trig.hpp"
#include "overlay/fixture.hpp"
#include "overlay/workbench/rethink.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace catalogue;
using namespace overlay;

MatchOptions with_a_person() { return {.someone_plays = true}; }

MatchOptions before_an_open_goal() {
  return {.scenario = Yaml::parse("seconds: 5\nball: {pos: [28.6, 0, 0]}\nplayers: {H7: {pos: [28, 0]}}", "s")};
}

Pads fidgeting(Tick tick) {
  Pads pads;
  const int spell = tick / 40;
  pads.push_back(pad(direction_at(spell)));
  if (tick % 50 < 5) pads[0].hold(Button::Pass);
  return pads;
}

Pads hands_off(Tick /*tick*/) { return Pads{1}; }

}  // namespace

TEST_CASE("a match has the same hash with the overlay open, closed or not there at all") {
  Benched open{with_a_person()};
  Benched closed{with_a_person()};
  closed.bench.close();
  Game bare = open.game;
  while (bare.match().tick < 2000) bare.tick(fidgeting(bare.match().tick));
  open.run_to(2000, fidgeting);
  closed.run_to(2000, fidgeting);
  CHECK(open.hash() == hash_of(bare));
  CHECK(closed.hash() == hash_of(bare));
  CHECK(closed.bench.stopwatch().laps().empty());

  closed.bench.open();
  CHECK(closed.hash() == open.hash());
  CHECK(closed.bench.notebook().on_the_ball() != nobody);  // it has gone back over what it missed
}

TEST_CASE("a match that is wound back and run on with nothing changed has the same hash") {
  Benched match{with_a_person()};
  match.run_to(777, fidgeting);
  const std::uint64_t then = match.hash();
  match.run_to(2000, fidgeting);
  const std::uint64_t end = match.hash();

  match.bench.seek(777);
  CHECK(match.hash() == then);
  match.bench.dials().set("carrier.keep", {}, 0);
  match.bench.dials().reset_all({});
  match.run_to(3000, hands_off);
  CHECK(match.hash() == end);
  CHECK_FALSE(match.bench.first_outcome());
  CHECK(match.bench.waits_for_a_pad());
}

TEST_CASE("the tape keeps more than a minute, and no more than it needs") {
  Benched match;
  match.bench.close();
  match.run_to(100 * ticks_per_second);
  match.bench.seek(0);
  CHECK(match.bench.now() == 100 * ticks_per_second - Tape::length);
  const Footage& footage = match.bench.footage();
  CHECK(footage.last() - footage.first() > 60 * ticks_per_second);
  int passes = 0;
  for (Tick tick = footage.first(); tick <= footage.last(); ++tick)
    passes += footage.at(tick).mark && footage.at(tick).mark->kind == MarkKind::Pass ? 1 : 0;
  CHECK(passes > 10);
}

TEST_CASE("a changed weight forks the tape, and the very first outcome is kept for the ghosts") {
  Benched match{with_a_person()};
  match.run_to(1200, fidgeting);
  const std::uint64_t first_time = match.hash();
  const Vec3 ball = match.game.match().ball_centre();
  for (const double weight : {0.0, 5.0}) {
    match.bench.seek(600);
    match.bench.dials().set("cover.in_shape", {}, weight);
    match.run_to(1200, hands_off);
    REQUIRE(match.bench.first_outcome());
    CHECK(match.bench.first_outcome()->at(1200).ball == ball);
    CHECK(match.hash() != first_time);
    CHECK(match.game.setup().ai.away.cover.in_shape == weight);
    CHECK(match.game.seats()[0].pad.move == fidgeting(1199)[0].move);
  }
}

TEST_CASE("winding back over changes shows what really happened") {
  Benched match;
  match.run_to(130);
  match.bench.apply(commands::PutPlayer{3, {5, 5}});
  match.run_to(200);
  match.bench.apply(commands::PutBall{{-20, 10}});
  match.bench.dials().set("movement.run_speed", Side::Away, 4);
  match.run_to(230);
  const std::uint64_t then = match.hash();
  match.run_to(400);
  match.bench.dials().reset_all({});
  match.bench.seek(130);
  CHECK(match.game.match().players[3].pos == Vec2{5, 5});
  match.bench.seek(230);
  CHECK(match.hash() == then);
}

TEST_CASE("a pad that is touched takes over from the recorded one") {
  Benched match{with_a_person()};
  match.run_to(900, fidgeting);
  match.bench.seek(600);
  match.bench.take_over(Side::Home);
  CHECK_FALSE(match.bench.lets_play(hands_off(0)));
  Pads up;
  up.push_back(pad({0, 1}));
  REQUIRE(match.bench.lets_play(up));
  match.bench.tick(up);
  CHECK(match.loop.log().last == 601);
  match.run_to(650, hands_off);
  CHECK(match.bench.footage().last() == 650);
  CHECK(match.game.seats()[0].pad.move == Vec2{});
  CHECK(match.bench.first_outcome()->last() == 900);
}

TEST_CASE("a match that counts can be looked back over, but not changed") {
  Benched match{with_a_person(), Workbench::Rights::Look};
  match.run_to(900, fidgeting);
  const std::uint64_t end = match.hash();
  match.bench.seek(600);
  match.bench.apply(commands::PutBall{{30, 0}});
  match.bench.apply(commands::PutPlayer{3, {}});
  match.bench.dials().set("movement.run_speed", {}, 1);
  match.run_to(700, [](Tick tick) { return fidgeting(tick + 300); });
  match.bench.close();
  CHECK(match.hash() == end);
}

TEST_CASE("a paused game plays only the steps that it is asked for") {
  Benched match;
  match.bench.step();
  match.bench.step();
  for (int frame = 0; frame < 10; ++frame) {
    if (match.bench.lets_play({})) match.bench.tick({});
  }
  CHECK(match.bench.now() == 2);
  CHECK(match.bench.stands_still());
}

TEST_CASE("second thoughts about a decision are what he then really decides") {
  Benched match{before_an_open_goal()};
  match.run_to(1);
  const Decision played = *match.bench.notebook().latest(0, carrier_question);
  REQUIRE(played.options.front().name == "shot");
  CHECK_FALSE(match.bench.second_thoughts(played.key));

  match.bench.dials().set("carrier.shot", Side::Home, 0);
  REQUIRE(match.bench.second_thoughts(played.key));
  const Option foreseen = match.bench.second_thoughts(played.key)->options.front();
  CHECK(foreseen.name != "shot");
  match.bench.seek(0);
  match.run_to(1);
  const Option& really = match.bench.notebook().latest(0, carrier_question)->options.front();
  CHECK(really.target == foreseen.target);
  CHECK(really.score == foreseen.score);
}

TEST_CASE("the tunable behind a term is found, whatever either is called") {
  Benched match{before_an_open_goal()};
  match.run_to(1);
  const Decision::Key key = match.bench.notebook().latest(0, carrier_question)->key;
  const auto behind = [&](std::string_view option, std::string_view term) {
    return std::string{dial_behind(match.bench.tape(), match.bench.dials(), key, option, term).value_or("none")};
  };
  CHECK(behind("shot", "opening") == "carrier.shot");
  CHECK(behind("dribble", "risk") == "carrier.risk");
  CHECK(behind("dribble", "whim") == "level.whim");
  CHECK(behind("shot", "risk") == "none");
}

}  // namespace toepoke::testing
