// `toepoke tune` and `toepoke learn`, as programs.
#include <csignal>
#include <thread>

#include <doctest/doctest.h>

#include "catalogue/match_options.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "foresight/value_model.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

namespace fs = std::filesystem;

struct Tuning : ScratchHome {
  std::string out = path() / "out.yaml";
  std::string progress = out + ".progress";
  std::string slow = write("slow.yaml", "movement: {run_speed: 3, sprint_speed: 4}\ncarrier: {keep: 0.25}\n");

  [[nodiscard]] std::vector<std::string> command(const std::vector<std::string>& more) const {
    std::vector<std::string> words{built("toepoke"), "tune", "--mode", "cage", "--minutes", "0.5", "--out", out};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }
  [[nodiscard]] Process::Outcome tune(const std::vector<std::string>& more) const {
    return Process{command(more)}.finish();
  }
  [[nodiscard]] GameSetup tuned() const { return catalogue::load_setup({.mode = "cage", .weights = {out, {}}}); }
};

bool says(const Process::Outcome& outcome, const std::string& words) {
  return (outcome.out + outcome.err).find(words) != std::string::npos;
}

}  // namespace

TEST_CASE_FIXTURE(Tuning, "tune mends a bad weight, confirms it, and saves a file that stands alone") {
  const auto outcome = tune({"movement.run_speed", "--weights", slow, "--matches", "192", "--checks", "60"});
  REQUIRE_MESSAGE(says(outcome, "Saved"), outcome.out, outcome.err);
  CHECK(tuned().match.player_tuning.home.movement.run_speed > 4);
  CHECK(tuned().ai.home.carrier.keep == 0.25);
  CHECK_FALSE(fs::exists(progress));
}

TEST_CASE_FIXTURE(Tuning, "tune moves a figure towards its target") {
  const std::string shy = write("shy.yaml", "carrier: {shot: 3, has_a_go: 0, instinct: 0}\n");
  const auto outcome =
      tune({"carrier.shot", "--weights", shy, "--target", "shots=2", "--matches", "384", "--checks", "100"});
  REQUIRE_MESSAGE(says(outcome, "Saved"), outcome.out, outcome.err);
  CHECK(tuned().ai.home.carrier.shot > 4);
}

TEST_CASE_FIXTURE(Tuning, "tune says so when it finds nothing, and saves no weights") {
  const auto outcome = tune({"set_piece.wall_within", "--matches", "64", "--checks", "20"});
  CHECK(outcome.status == 0);
  CHECK(says(outcome, "Found nothing"));
  CHECK_FALSE(fs::exists(out));
}

TEST_CASE_FIXTURE(Tuning,
                  "a search that is stopped goes on to the same place as one that was not, on any number of threads") {
  Process stopped{command({"set_piece.wall_within", "carrier.keep", "--matches", "100000"})};
  while (!fs::exists(progress)) std::this_thread::sleep_for(std::chrono::milliseconds{5});
  stopped.signal(SIGINT);
  CHECK(says(stopped.finish(), "The same command goes on"));

  const int rounds = files::Yaml::load(progress)["rounds"].integer(1, 1000);
  std::vector<std::string> rest{"set_piece.wall_within",          "carrier.keep", "--checks", "2", "--matches",
                                std::to_string(32 * (rounds + 1))};
  CHECK(says(tune(rest), "Going on from"));
  const std::string resumed = files::read_text_file(progress);
  CHECK(says(tune({"carrier.shot"}), "a search with other options"));
  CHECK(files::read_text_file(progress) == resumed);

  fs::remove(progress);
  rest.insert(rest.end(), {"--jobs", "3"});
  CHECK(tune(rest).status == 0);
  CHECK(files::read_text_file(progress) == resumed);
}

TEST_CASE_FIXTURE(Tuning, "the progress of a search, of version 1, opens whole") {
  fs::copy(files::game_root() / "tests/cli/tune-1.progress", progress);
  const auto outcome = tune({"carrier", "--matches", "64", "--checks", "2"});
  CHECK_MESSAGE(says(outcome, "Going on from match 64"), outcome.err);
  CHECK(says(outcome, "-> 17.2"));
}

TEST_CASE_FIXTURE(Tuning, "tune names what is wrong with a tunable or a target") {
  CHECK(says(tune({"carrier.shoot"}), "carrier.shot"));
  CHECK(tune({"ball.gravity"}).status == 2);
  CHECK(says(tune({"carrier", "--target", "crosess=4"}), "crosses"));
  CHECK(says(tune({"carrier", "--target", "crosses=many"}), "needs a number"));
}

TEST_CASE("learn gives a mode of one's own its model, and leaves the game's alone") {
  const ScratchHome home;
  const fs::path own = *files::own_folder();
  fs::create_directories(own / "modes");
  fs::copy(files::game_root() / "data/modes/cage.yaml", own / "modes/yard.yaml");
  const auto learn = [](const char* mode) {
    return Process{{built("toepoke"), "learn", "--mode", mode, "--matches", "4", "--checks", "2", "--minutes", "1"}}
        .finish();
  };
  CHECK(learn("cage").status == 2);
  const std::string team = home.write("team.yaml", "name: Mine\n");
  CHECK(says(Process{{built("toepoke"), "learn", "--out", team}}.finish(), "left alone"));
  CHECK(files::read_text_file(team) == "name: Mine\n");
  CHECK(says(learn("yard"), "the next goal"));
  CHECK(says(Process{{built("toepoke"), "check"}}.finish(), "yard.yaml: value model, ok"));
  CHECK(catalogue::load_setup({.mode = "yard"}).values->chances.size() <
        catalogue::load_setup({.mode = "cage"}).values->chances.size());
}

}  // namespace toepoke::testing
