#include <thread>

#include "ai/attack/carrier.hpp"
#include "ai/strategies.hpp"
#include "ai/team/marking.hpp"
#include "overlay/fixture.hpp"
#include "platform/user_files.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {

using namespace overlay;

TEST_CASE("trying them all plays every option, and leaves the match's hash alone") {
  Benched match{{.mode = "cage"}};
  Benched left_alone{{.mode = "cage"}};
  match.run_to(1800);
  const foresight::Moment costliest = match.bench.tape().costliest(1).at(0);
  match.bench.seek(costliest.decided_at + 1);
  const Decision* const decision =
      match.bench.notebook().find({costliest.player, carrier_question, costliest.decided_at});
  REQUIRE(decision);
  const Tryout& tryout = match.bench.tryout.emplace(match.bench.tape().game_at(costliest.decided_at), *decision, 2);
  match.run_to(2400);
  while (tryout.progress() < 1) std::this_thread::sleep_for(std::chrono::milliseconds{5});
  left_alone.run_to(2400);
  CHECK(match.hash() == left_alone.hash());

  const std::vector<Tryout::Result> results = tryout.results();
  for (const Tryout::Result& result : results) CHECK(result.outcomes.size() == Tryout::tries);
  const auto [least, most] = std::ranges::minmax(results, {}, [](const Tryout::Result& it) { return it.kept.value(); });
  CHECK(most.kept.value() > least.kept.value() + 0.3);
}

TEST_CASE("a genius's advice shows in his decision, and is no change of the person's") {
  Benched match{{.level = {"genius", "genius"}}};
  int advised = 0;
  while (match.bench.now() < 900) {
    match.run_to(match.bench.now() + 1);
    const PlayerIndex carrier = match.bench.notebook().on_the_ball();
    const Decision* const decision = match.bench.notebook().latest(carrier, carrier_question);
    if (!decision || decision->key.tick + 1 != match.bench.now()) continue;
    advised += decision->options.front().terms.back().name == advice_term ? 1 : 0;
  }
  CHECK(advised >= 10);
  const std::uint64_t hash = match.hash();
  match.bench.seek(300);
  match.run_to(900);
  CHECK(match.hash() == hash);
  CHECK_FALSE(match.bench.first_outcome());
}

TEST_CASE("each change of marker on the tape is to one who was free, and for whom it was worth the run") {
  Benched match{{.mode = "classic"}};
  match.run_to(1200);
  const PlayerIndex striker = 10;
  const Footage& footage = match.bench.footage();
  const auto marker_in = [&](const Footage::Frame& frame) { return frame.markers[striker]; };
  int marked = 0;
  for (const Tick tick : footage.changes(1200, 1200, 50, marker_in)) {
    const PlayerIndex marker = marker_in(footage.at(tick));
    if (marker == nobody) continue;
    ++marked;
    const Game then = match.bench.tape().game_at(tick);
    CHECK(cost_of_marking(then.plan(Side::Away), then.team_situation_of(Side::Away), marker, striker).total() < 0);
    CHECK(excuse_from_marking(then.plan(Side::Away), then.team_situation_of(Side::Away), marker).empty());
  }
  CHECK(marked > 0);
}

TEST_CASE("a side's way to attack is a decision that can be read") {
  Benched match{{.mode = "classic"}};
  match.run_to(1500);
  const Tick chosen_at = match.game.plan(Side::Away).intended_at;
  REQUIRE(chosen_at > 0);
  match.bench.seek(chosen_at);
  const TeamPlan& plan = match.game.plan(Side::Away);
  const Decision* const decision = match.bench.notebook().find({plan.chaser, intention_question, chosen_at - 1});
  REQUIRE(decision);
  CHECK(decision->options.front().name == name_of(plan.intention, intention_names));
  CHECK(decision->options.size() == intention_names.size());
}

TEST_CASE("a player who is taken over stays the person's until he is handed back") {
  Benched match{{.someone_plays = true}};
  const auto idle = [](Tick /*tick*/) { return Pads{1}; };
  match.run_to(700, idle);
  const PlayerIndex back = match.game.seats()[0].player == 1 ? 2 : 1;
  match.bench.take_over(Side::Home, back);
  REQUIRE(match.bench.has_taken_a_player());
  while (match.game.match().taker() == nobody && match.game.match().referee.game_is_on() && match.bench.now() < 1500) {
    REQUIRE(match.game.seats()[0].player == back);
    match.run_to(match.bench.now() + 1, idle);
  }
  match.bench.hand_back();
  std::set<PlayerIndex> played;
  for (const Tick end = match.bench.now() + 900; match.bench.now() < end; match.run_to(match.bench.now() + 1, idle))
    played.insert(match.game.seats()[0].player);
  CHECK(played.size() > 2);
}

TEST_CASE("what is dragged can be stopped or aimed") {
  Benched match;
  match.run_to(400);
  const Match& now = match.game.match();
  match.bench.apply(commands::PutBall{{0, 15}, Vec2{}});
  CHECK(now.ball.in(30).pos.xy() == Vec2{0, 15});
  match.bench.apply(commands::PutBall{{0, 15}, Vec2{-10, 0}});
  CHECK(now.ball.in(30).pos.x < -3);
  match.bench.apply(commands::PutPlayer{3, {5, 5}, Vec2{0, 1000}});
  CHECK(now.players[3].vel.y == doctest::Approx(now.tuning(now.players[3]).movement.sprint_speed.value));
}

TEST_CASE("a weights file can be put on trial, whether the match began with it or not") {
  const ScratchHome home;
  platform::save_file(platform::user_data_folder() / "weights/wide.yaml", "carrier: {cross: 4, cut_back: 2}\n");
  Benched began{{.weights = {"wide", {}}}};
  CHECK(began.bench.dials().own_edits(Side::Home) == 0);
  CHECK(began.bench.against_the_games_own().own_edits(Side::Home) == 2);
  CHECK(began.bench.against_the_games_own().own_edits(Side::Away) == 0);

  Benched plain{{.handicap = {0, 2}}};
  CHECK(plain.bench.against_the_games_own().own_edits(Side::Away) == 0);
  plain.bench.load_weights(Side::Away, "wide");
  CHECK(plain.dial("carrier.cross").value.away == 4);
  CHECK(plain.bench.dials().edits() == 2);
}

}  // namespace toepoke::testing
