#include <csignal>
#include <thread>

#include <doctest/doctest.h>

#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "saves/career_file.hpp"
#include "support/quick_career.hpp"
#include "support/scratch.hpp"

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace toepoke::testing {
namespace {

using namespace career;
using saves::career_text;

World read(const std::string& text) {
  return saves::read_career(files::Yaml::parse(text, "career.yaml"), game_files());
}

}  // namespace

TEST_CASE("a career that is saved and opened, at any stage, goes on exactly as one that was never put down") {
  World world = new_world(1);
  world.clubs[our_club].colours.name = "Zoë's #1: \"Null\"";
  world.clubs[our_club].owners = {{3, "Ann", 77}};
  World resumed = read(career_text(world));
  for (const int week : {3, halfway, weeks_in_a_season, 1}) {
    for (World* each : {&world, &resumed}) {
      if (each->season_is_over()) end_season(*each, game_files());
      roll_until_week(*each, week);
      if (week == 3) record(*each, each->due().back(), settled_by_dice(*each, each->due().back()));
    }
    resumed = read(career_text(resumed));
    REQUIRE(career_text(resumed) == career_text(world));
    CHECK(resumed.clubs[our_club].squad == world.clubs[our_club].squad);
  }
}

TEST_CASE("a save does not grow with the seasons, but for a line of honours for each") {
  World world = new_world(2);
  std::size_t after_fifteen = 0;
  while (world.season <= 30) {
    roll_until_week(world);
    end_season(world, game_files());
    if (world.season == 15) after_fifteen = career_text(world).size();
  }
  CHECK(career_text(world).size() < after_fifteen * 11 / 10);
  CHECK(read(career_text(world)).honours.size() == 30);
}

TEST_CASE("version 1 opens whole, and one that is cut short, or from a later release, is refused with the cause") {
  const std::string text = files::read_text_file(files::game_root() / "tests/saves/career-1.yaml");
  const World world = read(text);
  CHECK(world.season == 2);
  CHECK(world.clubs[our_club].people);
  CHECK(world.honours.size() == 1);
  CHECK(career_text(read(career_text(world))) == career_text(world));
  CHECK_THROWS_WITH_AS(read(text.substr(0, text.rfind("whole"))), doctest::Contains("cut short"), FileError);
  CHECK_THROWS_WITH_AS(read("version: 2"), doctest::Contains("newer Toepoke"), FileError);
}

#ifndef _WIN32  // it forks
namespace {

int results_in(const World& world) {
  int count = 0;
  for (const Contest& contest : world.contests)
    count += static_cast<int>(std::ranges::count_if(contest.competition.fixtures(), &Fixture::settled));
  return count;
}

}  // namespace

TEST_CASE("a career in which somebody has typed the largest numbers is played on, saved, and opens again") {
  constexpr int huge = 99'999'999;
  World world = read(files::read_text_file(files::game_root() / "tests/saves/career-1.yaml"));
  world.margins.assign(30, huge);
  world.deals.front().price = huge;
  world.clubs[our_club].squad.front().history.assign(30, {our_club, 1, huge, huge});
  for (Club& club : world.clubs) club.money = club.books.gate = huge;
  world = read(career_text(world));
  CHECK(level_to_suggest(world) == 1);
  CHECK(proceeds_of(world.deals.front()) > 0);
  CHECK(world.clubs[our_club].squad.front().in_all().goals > 0);
  roll_week(world);
  CHECK(read(career_text(world)).clubs[our_club].money > 100'000);
}

TEST_CASE_FIXTURE(ScratchHome,
                  "a program that is killed while it saves leaves every match that it had finished saving") {
  const World begun = new_world(3, true, {.mode = "cage"});
  for (int kill = 0; kill < 12; ++kill) {
    const std::filesystem::path save = path() / (std::to_string(kill) + ".yaml");
    std::array<int, 2> saved{};
    REQUIRE(pipe(saved.data()) == 0);
    const pid_t child = fork();
    if (child == 0) {
      World world = begun;
      files::SharedSave file{save};
      for (const Tie tie : world.due()) {
        record(world, tie, settled_by_dice(world, tie));
        saves::save_career(file, world);
        std::ignore = ::write(saved[1], "!", 1);
      }
      _exit(0);
    }
    close(saved[1]);
    std::array<char, 64> signs{};
    ssize_t acknowledged = ::read(saved[0], signs.data(), 1);
    std::this_thread::sleep_for(std::chrono::microseconds{4100 * kill});
    ::kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    acknowledged += ::read(saved[0], signs.data(), signs.size());
    close(saved[0]);

    const int results = results_in(read(files::read_text_file(save)));
    CHECK(results >= acknowledged);
    if (results > 1) CHECK(results_in(read(files::read_text_file(saves::previous_save_of(save)))) >= results - 1);
  }
}
#endif

}  // namespace toepoke::testing
