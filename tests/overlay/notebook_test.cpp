#include "ai/attack/carrier.hpp"
#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "ai/strategies.hpp"
#include "files/locations.hpp"
#include "overlay/fixture.hpp"
#include "overlay/inspection.hpp"
#include "skills/meeting.hpp"

namespace toepoke::testing {
namespace {

using namespace files;
using namespace overlay;

void check_he_does_the_top_option(const Game& before, const Game& after, const Decision& decision) {
  const Option& top = decision.options.front();
  const Mind& mind = *after.mind_of(decision.key.player);
  if (decision.key.question == carrier_question) {
    const Kick* const kick = std::get_if<Kick>(&mind.choice.play);
    CHECK((top.name == "dribble" || top.name == "shield it") == std::holds_alternative<Control>(mind.choice.play));
    CHECK((top.name == "dodge" || top.name == "take him on") == std::holds_alternative<Dodge>(mind.choice.play));
    // A curler is aimed outside the corner that it is for.
    if (kick && kick->curl == 0) CHECK(within(kick->rebound_to.value_or(kick->target.xy()), top.target, 1e-6));
  } else if (decision.key.question == intention_question) {
    CHECK(top.name == name_of(after.plan(after.match().players[decision.key.player].side).intention, intention_names));
  } else if (decision.key.question != meeting_question) {
    const Vec2 place = before.situation_of(decision.key.player).duty().place;
    const bool on_a_run = mind.spot.purpose == Purpose::None;
    CHECK(within(on_a_run ? mind.run.to : place + mind.spot.offset, top.target, 1e-6));
  }
}

}  // namespace

TEST_CASE("the terms that are shown add up to the score that was used, and the top option is the one played") {
  Benched match{{.sets = {"level.aim_error=0"}}};
  std::map<std::string_view, int> seen;
  while (match.bench.now() < 3000) {
    const Game before = match.game;
    match.run_to(match.bench.now() + 1);
    if (match.game.match().referee.phase() != before.match().referee.phase()) continue;
    for (PlayerIndex index = 0; index < before.match().players.size(); ++index) {
      for (const Decision& decision : match.bench.notebook().decisions(index)) {
        if (decision.key.tick != before.match().tick) continue;
        ++seen[decision.key.question];
        CHECK(std::ranges::is_sorted(decision.options, std::greater{}, &Option::score));
        CHECK(std::ranges::all_of(decision.options, [](const Option& option) {
          double sum = 0;
          for (const Term& term : option.terms) sum += term.weight * term.rating;
          return sum == option.score;
        }));
        check_he_does_the_top_option(before, match.game, decision);
      }
    }
  }
  for (const auto question : {carrier_question, support_question, cover_question, meeting_question})
    CHECK_MESSAGE(seen[question] > 30, std::string{question});
}

TEST_CASE("a tree shows its running path, and the condition that each better branch failed at") {
  Benched match{{.scenario = Yaml::parse("seconds: 5\nball: {pos: [10, 0, 0]}\nplayers: {H7: {pos: [0, 0]}}", "s")}};
  match.run_to(10);
  const TreeRun* const run = match.bench.notebook().tree(0);
  REQUIRE(run);
  const auto status_of = [&](std::string_view name) {
    return run->statuses.at(std::ranges::find(run->nodes, name, &TreeNode::name) - run->nodes.begin());
  };
  CHECK(run->path() == std::vector<std::string_view>{"outfield", "nobody has it", "chase", "go for the ball"});
  CHECK(status_of("ball control") == Status::Failed);
  CHECK_FALSE(status_of("play the ball"));
}

TEST_CASE("the steps that a sequence has got past are shown as done") {
  using enum TreeNode::Kind;
  const std::array<TreeNode, 4> tree{
      {{Sequence, "tackle", 0, 4}, {Wait, "jockey", 1, 2}, {Wait, "lunge", 1, 3}, {Act, "poke", 1, 4}}};
  const Match match;
  Notebook notebook;
  notebook.turn_page(match);
  notebook.tried(0, tree, 2, Status::Running);
  notebook.tried(0, tree, 0, Status::Running);
  CHECK(notebook.tree(0)->statuses[1] == Status::Done);
  CHECK_FALSE(notebook.tree(0)->statuses[3]);
  CHECK(notebook.tree(0)->path() == std::vector<std::string_view>{"tackle", "lunge"});
}

TEST_CASE("a call is shown at the player who heard it, with who made it") {
  Benched match{{.scenario = Yaml::load(game_root() / "tests/scenarios/call.yaml")}};
  const PlayerIndex caller = match.game.seats()[0].player;
  const PlayerIndex carrier = match.game.match().outlook.first;
  CHECK(calls_heard_by(match.game, carrier).empty());
  match.run_to(2, [](Tick) {
    Pads pads;
    pads.push_back(pad({}, {Button::Lob}));
    return pads;
  });
  const std::vector<Call> calls = calls_heard_by(match.game, carrier);
  REQUIRE(calls.size() == 1);
  CHECK(calls.front().words == "pass to me");
  CHECK(calls.front().from == caller);
}

}  // namespace toepoke::testing
