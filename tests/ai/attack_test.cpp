// With the ball: the carrier's options, support, and runs.
#include <doctest/doctest.h>

#include "ai/attack/carrier.hpp"
#include "ai/attack/pass_race.hpp"
#include "ai/attack/support.hpp"
#include "ai/senses.hpp"
#include "ai/strategies.hpp"
#include "catalogue/match_options.hpp"
#include "skills/kicks.hpp"
#include "support/dribbler.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {

using namespace files;
using namespace catalogue;

TEST_CASE("over a few matches in each mode, every option is chosen") {
  std::set<std::string_view> chosen;
  for (const char* mode : {"mode: classic", "mode: arcade", "mode: cage"}) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      Trial trial{mode, seed};
      const Transcript& heard = trial.listen();
      trial.run_to_the_end();
      for (const auto& decision : heard.decisions) {
        if (!decision.options.empty()) chosen.insert(decision.best().name);
      }
    }
  }
  for (const char* option : {"dribble",
                             "dodge",
                             "pass",
                             "through ball",
                             "lob",
                             "over the top",
                             "cross",
                             "wall pass",
                             "off the wall",
                             "shot",
                             "clearance",
                             "passing angle",
                             "step out",
                             "run in behind",
                             "overlap",
                             "attack the box",
                             "run on",
                             "a pass line",
                             "behind the presser",
                             "take him on",
                             "shield it",
                             "curler",
                             "low cross",
                             "cut-back"}) {
    CHECK_MESSAGE(chosen.contains(option), std::string{option});
  }
}

TEST_CASE("look and go: of all the ways to dribble he drops those at an opponent, and takes the one nearest the goal") {
  const auto first_look = [](const std::string& others) {
    Trial trial{"seconds: 1\nball: {pos: [0.6, 0, 0]}\nplayers: {H7: {pos: [0, 0]}" + others + "}", 1,
                [](GameSetup& setup) {
                  clear_headed(setup);
                  setup.ai.home.carrier.plan.value = setup.ai.home.carrier.spread.value = 0;
                }};
    const Transcript& heard = trial.listen();
    trial.run(1);
    return heard.answers(0, carrier_question).at(0);
  };
  CHECK(first_look("").best().target.y == doctest::Approx(0));
  const auto blocked = first_look(", A2: {pos: [4, 0], still: true}");
  CHECK(blocked.count("dribble") < first_look("").count("dribble"));
  CHECK(blocked.count("dribble") > first_look("").count("dribble") / 2);
  CHECK(blocked.best().target.x > 3);
}

TEST_CASE("a pass is rated by the race along its path: a lob clears a man who would cut out a ground ball") {
  const auto safety = [](Vec2 opponent, bool lofted) {
    const Trial trial{
        "seconds: 1\nball: {pos: [0.6, 0, 0]}\nplayers: {H5: {pos: [0, 0]}, H7: {pos: [26, 0]}, A2: {pos: " +
        yaml(opponent) + "}}"};
    const Situation now = trial.game().situation_of(0);
    return race_for(now, trial.ball().pos,
                    (lofted ? lob_to(now, now.ball(), 1) : pass_to_feet(now, now.ball(), 1)).kick, 1)
        .safety;
  };
  CHECK(safety({8, 20}, false) == 1);
  CHECK(safety({8, 1}, false) < 0.2);
  CHECK(safety({4, 1}, true) > 0.5);
}

TEST_CASE("with the lane shut, the CPU and a person both find a team-mate off the wall") {
  Trial cpu = scenario("off_the_wall", 1, clear_headed);
  cpu.run_until([&] { return cpu.carries("H3"); }, 2, pad({}, {Button::Lob}));
  CHECK(cpu.carries("H3"));
  CHECK(std::ranges::count(cpu.seen<Rebound>(), Obstacle::Wall, &Rebound::from) == 1);

  Trial person{
      "mode: cage\nseconds: 3\nball: {pos: [-7.4, 5, 0]}\nplayers: {H2: {pos: [-8, 5], seat: 1}, H3: {pos: [6, 6]}}"};
  person.press(Button::Pass, unit(Vec2{1, 1.7}));
  REQUIRE(person.run_until_touch(TouchKind::Pass, 0.5, pad(unit(Vec2{1, 1.7}))));
  CHECK(person.match().last_touch.receiver == person.index("H3"));
  CHECK(person.run_until([&] { return person.carries("H3"); }, 2.5, pad({})));
}

TEST_CASE("a hidden team-mate steps out, on the side away from the blocker") {
  Trial trial = scenario("hidden", 1, [](GameSetup& setup) { setup.ai.home.systems.runs.value = 0; });
  const Transcript& heard = trial.listen();
  trial.run_for(1.2, pad({}));
  const auto options = heard.answers(trial.index("H10"), support_question).at(0).options;
  CHECK(std::ranges::find(options, "step out", &Transcript::Option::name)->target.y < -3);
  CHECK(lane_safety(trial.game().situation_of(trial.index("H7")), trial.ball().pos.xy(), trial.player("H10").pos, 1) >
        0.5);
}

TEST_CASE("the influence map prefers a clear lane, room, and being onside") {
  const Trial trial = scenario("hidden");
  const Situation now = trial.game().situation_of(trial.index("H10"));
  const auto worth = [&](Vec2 spot) { return rate_support(now, spot).total(); };
  CHECK(worth({14, -10}) > worth({14, 1}));
  CHECK(worth({34, -4}) > worth({36, -4}));
}

TEST_CASE("supporters look round on a staggered interval, and mostly keep to their last choice") {
  Trial trial = scenario("triangle", 1, [](GameSetup& setup) {
    setup.ai.home.support.every.value = 0.5;
    setup.ai.home.systems.runs.value = 0;
  });
  const Transcript& heard = trial.listen();
  trial.run_for(4, pad({}));
  const auto one = heard.answers(trial.index("H6"), support_question);
  const auto another = heard.answers(trial.index("H8"), support_question);
  CHECK(one.back().tick - one.at(one.size() - 2).tick == 30);
  CHECK(one.back().tick % 30 != another.back().tick % 30);
  CHECK(within(one.back().best().target, one.at(one.size() - 2).best().target, 1));
}

TEST_CASE("a player who has been out of position for a while goes back") {
  Trial trial = scenario("triangle", 1, [](GameSetup& setup) {
    setup.ai.home.support.angle.value = 5;
    setup.ai.home.support.leash.value = 4;
    setup.ai.home.shape.attack_push.value = 0.1;  // which keeps his place onside
  });
  const Transcript& heard = trial.listen();
  trial.run_for(2.4, pad({}));
  CHECK(!heard.did(trial.index("H6"), "back to my place"));
  REQUIRE(trial.run_until([&] { return heard.did(trial.index("H6"), "back to my place"); }, 2, pad({})));
  CHECK(trial.run_until([&] { return within(trial.player("H6").pos, trial.duty("H6").place, 4); }, 3, pad({})));
}

TEST_CASE("the emptier his bar, the more a spot must gain for him to sprint to it") {
  const auto sprints = [](double stamina) {
    Trial trial = scenario("triangle", 1, [&](GameSetup& setup) {
      for (PlacedPlayer& player : setup.scenario->players) player.stamina = stamina;
      setup.ai.home.support.sprints_tired.value = 5;
    });
    trial.run(1, pad({}));
    return trial.mind("H8").spot.sprint;
  };
  CHECK(sprints(1));
  CHECK(!sprints(0.05));
}

TEST_CASE("a striker times his run to the line, and is found behind it, onside") {
  int found = 0;
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    Trial trial = scenario("in_behind", seed);
    const Transcript& heard = trial.listen();
    trial.run_for(0.4, pad({}));
    const Vec2 at_him = unit(trial.player("H10").pos - trial.ball().pos.xy());
    trial.press(Button::Pass, at_him, 22);
    REQUIRE(trial.run_until_touch(TouchKind::Pass, 0.5, pad(at_him)));
    CHECK(heard.chose(trial.index("H10"), "run in behind"));
    CHECK(heard.did(trial.index("H10"), "set off for it"));
    CHECK(trial.player("H10").pos.x > 23);
    const auto touch = trial.run_until_touch(3, pad({}));
    found +=
        touch && touch->player == trial.index("H10") && touch->ball.x > 27 && trial.seen<Offside>().empty() ? 1 : 0;
  }
  CHECK(found >= 35);
}

TEST_CASE("in an ordinary match runners call for the ball, and keepers tell defenders to leave it") {
  Trial trial{"mode: classic"};
  const auto someone = [&](bool (*has_heard)(const Mind&)) {
    for (PlayerIndex index = 0; index < trial.match().players.size(); ++index) {
      const auto* state = std::get_if<states::InGame>(&trial.game().states(index).current());
      if (state && has_heard(state->mind)) return true;
    }
    return false;
  };
  CHECK(trial.run_until([&] { return someone([](const Mind& mind) { return mind.caller != nobody; }); }, 60));
  CHECK(trial.run_until([&] { return someone([](const Mind& mind) { return mind.leaves_it_until > 0; }); }, 180));
}

TEST_CASE("a full back overlaps his winger, unless runs are switched off") {
  for (const double runs : {0.0, 1.0}) {
    Trial trial = scenario("overlap", 1, [&](GameSetup& setup) { setup.ai.home.systems.runs.value = runs; });
    const Transcript& heard = trial.listen();
    trial.run_for(1.6, pad({}));
    CHECK(heard.chose(trial.index("H2"), "overlap") == (runs == 1));
    if (runs == 1) CHECK(trial.player("H2").pos.x > 19);
  }
}

TEST_CASE("strikers attack the box, and a third or more of the winger's crosses end in a shot") {
  int shots = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    Trial trial = scenario("attack_the_box", seed, clear_headed);
    const Transcript& heard = trial.listen();
    const bool shot = trial.run_until_touch(TouchKind::Shot, 4).has_value();
    const bool crossed = heard.chose(trial.index("H9"), "cross") || heard.chose(trial.index("H9"), "low cross");
    if (shot && crossed && heard.chose(trial.index("H10"), "attack the box")) ++shots;
  }
  CHECK(shots >= 20);
}

TEST_CASE("a weights file changes the CPU's kicks and never a person's") {
  const ScratchFolder folder;
  const std::string weights = folder.write("soft.yaml", "craft: {pass_arrival: 3}\nsenses: {free_space: 1}");
  const auto pass_speed = [](const MatchOptions& chosen, const std::string& seat) {
    MatchOptions options = chosen;
    options.scenario = Yaml::parse("seconds: 3\nball: {pos: [0.6, 0, 0]}\nplayers: {H5: {pos: [0, 0]" + seat +
                                       "}, H7: {pos: [12, 0], still: true}}",
                                   "test");
    const Game game{std::make_shared<const GameSetup>(load_setup(options, game_files())), 1};
    if (seat.empty()) return pass_to_feet(game.situation_of(0), {}, 1).kick.speed;
    Game played = game;
    for (Pads pads{1}; played.match().last_touch.kind != TouchKind::Pass && !played.finished(); played.tick(pads)) {
      pads[0] = played.match().tick < 2 ? pad({1, 0}, {Button::Pass}) : pad({1, 0});
    }
    return length(played.match().last_touch.vel);
  };
  const std::string person = ", seat: 1";
  CHECK(pass_speed({.weights = {weights}}, "") < pass_speed({}, ""));
  CHECK(pass_speed({.weights = {weights}}, person) == pass_speed({}, person));
  CHECK(pass_speed({.sets = {"craft.pass_arrival=3"}}, person) < pass_speed({}, person));
}

TEST_CASE("the attacking strategy can be replaced without touching the defending one") {
  Trial trial = scenario("triangle", 1, [](GameSetup& setup) { setup.ai.home.systems.support.value = 0; });
  const Transcript& heard = trial.listen();
  trial.run_for(3, pad({}));
  const Situation now = trial.game().situation_of(trial.index("H8"));
  CHECK(attacking_strategy(now).name == "keep the shape");
  CHECK(defending_strategy(now).name == "mark and cover");
  CHECK(heard.answers(now.index, support_question).empty());
  CHECK(within(now.me().pos, now.duty().place, 1));
}

TEST_CASE("in the cage, a man whom a person is chasing does not pass back towards an open goal") {
  const auto first_options = [](const Tweak& tweak) {
    Trial trial = scenario("chased_back", 1, tweak);
    const Transcript& heard = trial.listen();
    trial.run(2);
    return heard.answers(trial.index("A2"), carrier_question).at(0);
  };
  const Transcript::Decision chased = first_options(clear_headed);
  CHECK(chased.count("pass") + chased.count("wall pass") == 0);
  CHECK(chased.count("into the wall") == 2);

  const Transcript::Decision unworried = first_options([](GameSetup& setup) {
    clear_headed(setup);
    setup.ai.away.carrier.hounded_within.value = 0;
  });
  CHECK(unworried.count("pass") + unworried.count("wall pass") == 1);
}

}  // namespace toepoke::testing
