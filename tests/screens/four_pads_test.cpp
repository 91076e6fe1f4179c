// The real program, from its title screen, with virtual gamepads.
#include <sstream>

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "files/locations.hpp"
#include "platform/user_files.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;

using Json = nlohmann::json;

Process::Outcome play_script(const std::string& file) {
  return Process{{built("toepoke"), "--scale", "1", "--mute", "--seed", "1", "--trace", "-", "--every", "15",
                  "--pad-script", file}}
      .finish();
}

Json player_in_seat(const Json& frame, int seat) {
  for (const Json& player : frame["players"]) {
    if (player["seat"] == seat) return player;
  }
  FAIL("nobody has seat ", seat, " at tick ", frame["tick"]);
  return {};
}

}  // namespace

TEST_CASE("four pads play two against two, survive an unplugging, finish and have a rematch") {
  use_virtual_display();
  const ScratchHome home;
  save_file(user_config_folder() / "settings.yaml",
            "version: 1\nmatch: {minutes: 1}\nseats: [{side: home, assists: full}, {side: away, assists: off}]\n");
  const auto [status, trace, errors] = play_script(game_root() / "tests/screens/four_pads.yaml");
  REQUIRE_MESSAGE(status == 0, errors);

  std::vector<std::vector<Json>> matches;
  std::vector<Json> results;
  std::istringstream lines{trace};
  for (std::string text; std::getline(lines, text);) {
    const Json line = Json::parse(text);
    if (line["type"] == "match") matches.emplace_back();
    if (line["type"] == "frame") matches.back().push_back(line);
    if (line["type"] == "result") results.push_back(line);
  }
  REQUIRE(matches.size() == 2);
  for (const std::vector<Json>& frames : matches) {
    std::string sides;
    for (int seat = 1; seat <= 4; ++seat)
      sides += player_in_seat(frames.front(), seat)["id"].get<std::string>().front();
    CHECK(sides == "HAHA");
  }
  CHECK(matches[0].back()["phase"] == "full_time");
  CHECK(results.at(1)["seed"] == results.at(0)["seed"].get<std::uint64_t>() + 1);

  // He was sprinting when it came out, is not stuck sprinting afterwards, and has the same seat when it is back.
  const auto second_seat_at = [&](int tick) { return player_in_seat(matches[0].at(tick / 15), 2); };
  CHECK(second_seat_at(75)["vel"][1] > 8);
  CHECK(second_seat_at(120)["vel"][1] < 2);
  CHECK(second_seat_at(180)["vel"][1] < -5);
}

TEST_CASE("a pad script that goes wrong says where") {
  use_virtual_display();
  const ScratchHome home;
  for (const auto& [script, error] :
       {std::pair{"- {plug: [1]}\n- {pres: [a], pads: [1]}", ":2: a step cannot begin with 'pres'"},
        {"- {press: [a], pads: [2]}", ":1: pad 2 is not plugged in"},
        {"- {expect: match}", ":1: the screen is 'title', not 'match'"}}) {
    const Process::Outcome outcome = play_script(home.write("script.yaml", script));
    CHECK(outcome.status == 1);
    CHECK_MESSAGE(outcome.err.find(error) != std::string::npos, outcome.err);
  }
}

}  // namespace toepoke::testing
