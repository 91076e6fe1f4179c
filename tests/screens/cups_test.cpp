#include <thread>

#include "content/campaign_file.hpp"
#include "content/sheet_file.hpp"
#include "content/text_file.hpp"
#include "content/user_files.hpp"
#include "screens/cups/chart_screen.hpp"
#include "screens/sitting.hpp"
#include "support/rovers.hpp"

namespace toepoke::testing {
namespace {

struct CupNight : Sitting {
  [[nodiscard]] Campaign saved() const {
    return read_campaign(Yaml::load(saved_campaigns().front()), load_sheet(), console.art.match.palette);
  }

  // Ticks take no time here, and the other ties do.
  void wait_for_results() {
    REQUIRE(screen() == "matchday");
    while (!shows("Continue")) {
      std::this_thread::sleep_for(std::chrono::milliseconds{20});
      run(1);
    }
    type("Enter");
  }

  // From the tie's screen.
  void kick_off() {
    type("Enter");
    type("Enter");
    REQUIRE(screen() == "match");
  }

  // With hands off the keys.
  void see_it_out() {
    run_until("full_time");
    run(ticks_per_second);
    type("Enter");
  }

  void read_every_page() {
    for (int page = 0; page < 12; ++page) {
      CHECK(shows("Leave"));
      type("Right");
    }
  }

  void start_the_game_again() {
    console.screens.close_all();
    console.screens.open(title_screen(console));
    run(1);
  }

  void open_chart(const Format& format, bool people) {
    std::vector<Entrant> entrants;
    const Mode cage = load_setup({.mode = "cage"}).match.mode;
    for (const TeamFile& file : load_teams()) {
      if (std::ssize(entrants) < format.teams) entrants.push_back({file, fielded(file, cage), people});
    }
    console.screens.open(chart_screen(
        console, {begin_campaign({format, "cage", "normal", 1}, entrants, 1), new_campaign_path(format.kind)}));
    run(1);
  }
};

}  // namespace

TEST_CASE_FIXTURE(CupNight, "a whole world cup with a person's own team, left and resumed after its file is deleted") {
  const std::filesystem::path mine = user_data_folder() / "teams" / "mine.yaml";
  save_file(mine, rovers("Aardvarks"));
  console.settings.goal_replays = false;
  choose("A world cup, a knockout");
  choose("Groups of four");
  type("Enter");
  type("Enter");
  type("Esc");
  go_to("drawn from a hat");
  type("Left");
  type("Left");
  go_to("In two halves");
  for (int minute = 4; minute > 1; --minute) type("Left");
  choose("It saves itself");
  REQUIRE(saved().entrants.size() == 8);

  int played = 0;
  while (screen() != "trophy") {
    read_every_page();
    type("Enter");
    if (screen() == "matchday") {
      wait_for_results();
      continue;
    }
    kick_off();
    CHECK(game().setup().match.teams[game().seats()[0].setup.side].name == "Aardvarks");
    see_it_out();
    if (++played != 2) continue;
    const std::string before = campaign_text(saved());
    std::filesystem::remove(mine);
    start_the_game_again();
    choose("A world cup, a knockout");
    choose("Go on with AAR");
    CHECK(campaign_text(saved()) == before);
  }
  CHECK(played >= 3);
  const Campaign cup = saved();
  REQUIRE(cup.competition.finished());
  CHECK(shows(cup.entrants[cup.competition.champion()].team.name));
}

TEST_CASE_FIXTURE(CupNight, "people can play every slot of a bracket, at either end") {
  console.settings.goal_replays = false;
  open_chart({CompetitionKind::Knockout, 8}, true);
  for (int tie = 0; tie < 7; ++tie) {
    press("a");
    press("a");
    press("a", {1});
    press("a", {0, 1});
    if (screen() == "sides") press("a", {1});
    REQUIRE(screen() == "match");
    CHECK(console.sofa.size() == 2);
    run_until("full_time");
    const BySide<int> score = game().match().referee.score;
    const std::string visitors = game().setup().match.teams.away.id;
    see_it_out();
    const Campaign cup = saved();
    CHECK(cup.entrants[cup.fixture(tie).team.away].team.id == visitors);
    CHECK(cup.fixture(tie).result.value().goals == score);
  }
  CHECK(screen() == "trophy");
}

TEST_CASE_FIXTURE(CupNight, "the pages of the largest competitions fit the screen") {
  for (const auto kind : {CompetitionKind::WorldCup, CompetitionKind::Knockout, CompetitionKind::League}) {
    open_chart({kind, most_entrants}, false);
    read_every_page();
    type("Enter");
    CHECK(shows("Latest scores"));
    type("Esc");
    CHECK(screen() == "chart");
  }
}

TEST_CASE_FIXTURE(CupNight, "a newer save is refused and left alone, and a bad team gets a notice") {
  const std::filesystem::path save = user_data_folder() / "competitions" / "later.yaml";
  save_file(save, "version: 2\n");
  choose("A world cup, a knockout");
  choose("cannot be opened");
  CHECK(shows("later.yaml:1: this competition was saved by a newer Toepoke"));
  CHECK(read_text_file(save) == "version: 2\n");

  run(6 * ticks_per_second);
  save_file(user_data_folder() / "teams" / "bad.yaml", rovers() + "flg: x");
  start_the_game_again();
  CHECK(shows("bad.yaml:4: unknown key 'flg'; did you mean 'flag'?"));
}

TEST_CASE_FIXTURE(CupNight, "tactics chosen in the lobby and in the pause menu are played with") {
  type("Enter");
  type("Enter");
  choose("Formation, style and line-up");
  type("Right");
  go_to("How many chase the ball");
  type("Right");
  type("Esc");
  choose("Play with these teams");
  CHECK(game().setup().match.teams.home.formation_id == "3-2-1");
  CHECK(game().setup().match.teams.home.style.pressing == from_hundred(60));

  type("Esc");
  choose("Formation, style and substitutes");
  choose("Swap two players");
  for (const char* key : {"Down", "Enter", "Up", "Up", "Enter", "Esc", "Esc", "Esc"}) type(key);
  REQUIRE(screen() == "match");
  CHECK(game().match().players[1].slot == 12);
  run(60);
  CHECK(shows("Pause"));
}

}  // namespace toepoke::testing
