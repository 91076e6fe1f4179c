#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "files/locations.hpp"
#include "platform/user_files.hpp"
#include "support/process.hpp"
#include "support/rovers.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;

Process::Outcome check(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"env", "-u", "DISPLAY", "LC_ALL=tr_TR.UTF-8", built("toepoke"), "check"});
  return Process{arguments}.finish();
}

}  // namespace

TEST_CASE_FIXTURE(ScratchHome, "check passes all that is installed, and goes on past a bad file of the person's") {
  CHECK(check({}).status == 0);
  const std::filesystem::path teams = user_data_folder() / "teams";
  save_file(teams / "a.yaml", rovers() + "ratings: {pase: 60}");
  save_file(teams / "b.yaml", rovers());
  const Process::Outcome outcome = check({});
  CHECK(outcome.status == 1);
  CHECK(outcome.err.starts_with((teams / "a.yaml:4: unknown key 'pase'; did you mean 'pace'?\n").string()));
  CHECK(outcome.out == (teams / "b.yaml: team, ok\n").string());
}

TEST_CASE_FIXTURE(ScratchHome, "check names a team that the game would not find, and says when a squad is filled") {
  const std::filesystem::path stray = user_data_folder() / "teams" / "rovers.yaml.txt";
  save_file(stray, rovers());
  for (const Process::Outcome& outcome : {check({}), check({stray})}) {
    CHECK(outcome.status == 1);
    CHECK(outcome.err.starts_with(stray.string() + ":1: only .yaml files are read"));
  }
  const std::string six = write("six.yaml", "name: Six\nkit: {shirt: red}\nplayers: [A, B, C, D, E, F]");
  CHECK(check({six}).out == six + ": team, ok (5 of its players are invented, to make eleven)\n");
}

TEST_CASE_FIXTURE(ScratchHome, "check tells each kind of file by what is in it") {
  const std::vector<std::pair<const char*, const char*>> kinds{{"data/teams/serbia.yaml", "team"},
                                                               {"data/formations/1-2.yaml", "formation"},
                                                               {"data/modes/classic.yaml", "mode"},
                                                               {"data/surfaces/wet.yaml", "surface"},
                                                               {"data/tuning/ai.yaml", "weights"},
                                                               {"data/drills/lob.yaml", "drill"},
                                                               {"tests/scenarios/lob.yaml", "scenario"},
                                                               {"tests/saves/settings-1.yaml", "settings"},
                                                               {"tests/screens/four_pads.yaml", "pad script"},
                                                               {"data/commentary.yaml", "commentary"},
                                                               {"tests/saves/competition-1.yaml", "competition"},
                                                               {"tests/replay/samples/format_1.replay", "replay"}};
  for (const auto& [file, kind] : kinds) {
    const std::filesystem::path copy = path() / std::filesystem::path{file}.filename();
    std::filesystem::copy_file(game_root() / file, copy, std::filesystem::copy_options::overwrite_existing);
    const Process::Outcome outcome = check({"--json", copy});
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    CHECK(nlohmann::json::parse(outcome.out)["kind"] == kind);
  }
}

TEST_CASE_FIXTURE(ScratchHome, "a team is understood the same however it was typed, and its name stays text") {
  const auto understood = [&](const std::string& text) {
    return nlohmann::json::parse(check({"--json", write("team.yaml", text)}).out)["contents"];
  };
  const auto clean = understood(rovers(R"('{} "%s" İz')") + "style: {width: 72.5}\n");
  CHECK(clean["name"] == R"({} "%s" İz)");
  CHECK(clean["style"]["width"] == 72.5);
  CHECK(clean == understood(std::string{"\xef\xbb\xbf"} + rovers_players +
                            "STYLE :\r\n   Width:  072.50 \r\nKIT: { Shirt: GREEN }\r\nName: ' {}  \"%s\" İz '\r\n"));
}

}  // namespace toepoke::testing
