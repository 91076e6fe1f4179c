#include "story/commentator.hpp"

#include <set>

#include <doctest/doctest.h>

#include "files/yaml.hpp"
#include "game/snapshot_of.hpp"
#include "story/fixture.hpp"

namespace toepoke::testing {

TEST_CASE("in an evening of ten matches, few lines are said twice and every goal has one") {
  story::Commentator commentator{story::load_phrase_book()};
  GameSetup arcade = default_setup();
  arcade.match.half_length = 60 * ticks_per_second;
  const auto setup = std::make_shared<const GameSetup>(arcade);
  std::vector<std::string> said;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    story::Director director{setup->match, commentator, [](PersonId) { return guest; }, seed};
    for (Game game{setup, seed}; !game.finished(); game.tick()) {
      if (game.match().events.empty()) continue;
      const Snapshot told = director.tell(snapshot_of(game));
      if (told.phase_age > 0 || game.match().referee.game_is_on()) continue;
      CHECK(told.commentary.find('{') == std::string::npos);
      CHECK_FALSE(said.emplace_back(told.commentary).empty());
    }
  }
  REQUIRE(said.size() > 30);
  CHECK(std::set(said.begin(), said.end()).size() >= said.size() * 95 / 100);
}

TEST_CASE("the best story is told until its lines run out, and then the line that was said longest ago comes round") {
  story::Commentator commentator{{{"brace", {"two for {player}"}}, {"goal", {"in"}}}};
  const story::Topic topic{{story::Story::Brace, story::Story::Goal}, {{"player", "{Ann}"}}};
  Random random;
  CHECK(commentator.line_on(topic, random) == "two for {Ann}");
  CHECK(commentator.line_on(topic, random) == "in");
  CHECK(commentator.line_on(topic, random) == "two for {Ann}");
}

TEST_CASE("a line with a blank that its story cannot fill is refused, with the blanks that it can") {
  std::string text;
  for (const std::string_view name : story::story_names) text += std::string{name} + ": ['Well done, {player}']\n";
  CHECK_THROWS_WITH(story::read_phrase_book(files::Yaml::parse(text, "lines.yaml")),
                    doctest::Contains("'opening' can use {opponents}, {score}, {team}"));
}

}  // namespace toepoke::testing
