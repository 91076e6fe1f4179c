// A career, the challenges and the trophy room, through the menus.
#include <thread>

#include <doctest/doctest.h>

#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "saves/career_file.hpp"
#include "screens/sitting.hpp"
#include "support/bots.hpp"
#include "support/quick_career.hpp"

namespace toepoke::testing {
namespace {

using career::World;

struct Managing : Sitting {
  [[nodiscard]] World saved() {
    return saves::read_career(files::Yaml::load(saves::saved_careers().at(0)), console.files());
  }

  void wait_for(std::string_view wanted) {
    for (int tick = 0; tick < 6000 && screen() != wanted; ++tick, run(1))
      std::this_thread::sleep_for(std::chrono::milliseconds{5});
    REQUIRE(screen() == wanted);
  }

  // With the first pad, as that bot would. It stops at full time.
  void play_as(const Bot& bot) {
    Thumbs thumbs{bot, 1};
    while (screen() != "full_time") {
      const Pad wanted = screen() == "match" ? thumbs(game())[0] : Pad{};
      pads[0]->tilt(wanted.move.push());
      for (const auto& [button, name] : {std::pair{Button::Pass, "a"}, {Button::Shoot, "b"}, {Button::Sprint, "rb"}})
        pads[0]->set(name, wanted.holds(button));
      run(1);
    }
    pads[0].emplace();
    run(70);
  }

  void open_a_save_of(const World& world) {
    files::SharedSave file{saves::new_career_path(world)};
    saves::save_career(file, world);
    choose("Take a club");
    press("a");
    REQUIRE(screen() == "career");
  }

  void leave_the_week_to_the_cpu() {
    if (shows("Leave it to the CPU")) press("up");
    press("a");
    wait_for("back_page");
  }

  void sign_somebody() {
    choose("The window is open");
    for (int row = 0; row < 8 && screen() != "deal"; ++row) {
      if (shows("in your side")) press("a");
      if (screen() != "deal") press("down");
    }
    choose("You will have");
    press("b");
  }
};

bool anybody_is(const career::Club& club, int Fitness::* out) {
  return std::ranges::any_of(club.squad, [&](const career::Pro& pro) { return pro.fitness.*out > 0; });
}

}  // namespace

TEST_CASE_FIXTURE(Managing, "a season through the menus, with a ban, an injury, a transfer, a quit and a resume") {
  console.settings.goal_replays = false;
  choose("Take a club");
  choose("Start at the bottom");
  go_to("Seven a side");
  press("right");
  go_to("In two halves");
  for (const char* button : {"left", "left"}) press(button);
  choose("Any club starts");
  REQUIRE(saved().rules.mode == "classic");

  const Bot& slider = *std::ranges::find(one_trick_bots(), "slide at everything", &Bot::name);
  bool banned = false;
  bool injured = false;
  for (int week = 0; week < career::weeks_in_a_season; ++week) {
    if (week == career::halfway) sign_somebody();
    if (week == career::halfway + 1) {
      press("b");
      press("b");
      choose("Take a club");
      CHECK(shows("Little Dawdling, season 1"));
      press("a");
    }
    if (!banned && shows("Friends can join in")) {
      for (int presses = 0; presses < 2; ++presses) press("a");
      play_as(slider);
      press("a");
      wait_for("back_page");
    } else {
      go_to(shows("See the results") ? "You have no more matches" : "Friends can join in");
      leave_the_week_to_the_cpu();
    }
    const bool ban = shows("is banned");
    if (const bool injury = shows("is injured"); (ban && !banned) || (injury && !injured)) {
      const career::Club ours = saved().clubs[our_club];
      banned |= anybody_is(ours, &Fitness::banned_for);
      injured |= anybody_is(ours, &Fitness::injured_for);
    }
    press("a");
    run(1);
    if (screen() == "level") press("a");
  }
  CHECK(banned);
  CHECK(injured);
  CHECK(saved().clubs[our_club].books.transfers < 0);
  choose("Prizes, promotion");
  REQUIRE(screen() == "back_page");
  CHECK(shows("The end of season 1"));
  press("a");
  CHECK(shows("Season 2"));
  CHECK(saved().honours.size() == 1);
}

TEST_CASE_FIXTURE(Managing, "a title goes into the trophy room and earns a ball, which the next match is played with") {
  World world = new_world(1);
  for (career::Pro& pro : world.clubs[our_club].squad) pro.shift(55);
  roll_until_week(world);
  REQUIRE(world.place_of(our_club) == 1);
  open_a_save_of(world);
  press("a");
  while (screen() == "trophy") press("a");
  run(1);
  REQUIRE(screen() == "back_page");
  CHECK(shows("1st in Division 4"));
  for (int presses = 0; presses < 3; ++presses) press("b");
  run(1000);

  choose("Your cups, records");
  CHECK(shows("Division 4, season 1"));
  for (const char* button : {"left", "a", "b"}) press(button);
  go_to("One to eight");
  start_a_match();
  CHECK(game().setup().match.ball_panels.size() == 3);
}

TEST_CASE_FIXTURE(Managing, "a damaged save gives way to the one before it, and an easy run brings a suggestion") {
  World world = new_world(1, true, {.mode = "cage", .minutes = 1});
  world.margins = {4, 4, 4, 4};
  open_a_save_of(world);
  leave_the_week_to_the_cpu();
  press("a");
  run(1);
  REQUIRE(screen() == "level");
  press("down");
  press("a");
  CHECK(saved().rules.level == "normal");
  press("b");

  const std::filesystem::path file = saves::saved_careers().at(0);
  platform::save_file(file, files::read_bytes(file).substr(0, 9000));
  press("a");
  CHECK(screen() == "career");
  CHECK(shows("the one before"));
  CHECK(saved().week == 1);
}

TEST_CASE_FIXTURE(Managing, "two clubs of people's meet with a pad each, and nobody waits for the other matches") {
  World world = new_world(1, true, {.mode = "cage", .minutes = 1});
  const career::Tie tie = world.tie_of(our_club, 0).value();
  for (const Side side : both_sides) world.clubs[world.clubs_in(tie)[side]].people = true;
  open_a_save_of(world);
  press("a");
  press("a", {1});
  press("a", {0, 1});
  REQUIRE(screen() == "match");
  CHECK(game().seats()[0].setup.side != game().seats()[1].setup.side);
  run_until("full_time");
  CHECK(saved().fixture(tie).result);
  run(70);
  press("a");
  wait_for("back_page");
  CHECK(saved().week == 1);
}

TEST_CASE_FIXTURE(Managing, "a challenge that is failed starts again by itself, and one that is passed is kept") {
  choose("Feats to pull off");
  press("a");
  run(20);
  press("left");
  run(8 * ticks_per_second + 40);
  CHECK(shows("It begins when you move"));

  run(20);
  pads[0]->tilt({1, -0.1});
  run(30);
  press("b");
  run(150);
  pads[0]->tilt({});
  run(70);
  CHECK(console.household().cabinet.challenges.at({guest, "open_goal"}).stars == 3);
  press("a");
  CHECK(shows("One on one"));
}

TEST_CASE_FIXTURE(Managing, "a person's goals set records, and the best can be watched from the trophy room") {
  console.settings.goal_replays = false;
  console.settings.match.minutes = 1;
  console.settings.match.mode = "cage";
  start_a_match();
  play_as(competent_passer());
  REQUIRE(game().tallies()[game().seats()[0].setup.who].tally.goals > 0);
  CHECK(console.household().cabinet.records.at(people::Feat::LongestGoal).value > 0);
  console.screens.close_all();
  console.screens.open(screens::title_screen(console));
  run(1);
  choose("Your cups, records");
  for (const char* button : {"right", "right", "a"}) press(button);
  CHECK(screen() == "replay");
}

}  // namespace toepoke::testing
