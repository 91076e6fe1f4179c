#include "screens/cups.hpp"

#include <set>
#include <thread>

#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "saves/campaign_file.hpp"
#include "screens/sitting.hpp"
#include "support/rovers.hpp"

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace catalogue;
using namespace saves;
using namespace screens;

struct CupNight : Sitting {
  [[nodiscard]] static Campaign saved() { return read_campaign(Yaml::load(saved_campaigns().front()), DataFiles{}); }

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

  // Gives how many there were.
  int skip_the_verdicts() {
    int count = 0;
    for (; screen() == "through" || screen() == "knocked_out"; ++count) type("Enter");
    return count;
  }

  void leave_a_tie_to_the_cpu() {
    choose("It plays this match for you");
    wait_for_results();
  }

  bool stays_still() {
    const auto picture = [this] {
      console.draw(canvas, 1);
      canvas.display();
      return canvas.getTexture().copyToImage();
    };
    // The checks behind a page come round in this time, and whatever bobs with them.
    constexpr Tick drift = 48 * menu::beat;
    const sf::Image before = picture();
    for (Tick tick = 0; tick < drift; ++tick) console.tick();
    const sf::Image after = picture();
    return std::ranges::equal(pixels_of(before), pixels_of(after));
  }

  static std::span<const sf::Uint8> pixels_of(const sf::Image& image) {
    return {image.getPixelsPtr(), std::size_t{4} * view::screen_width * view::screen_height};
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
    console.screens.open(chart_screen(console, new_cup(console, format, people)));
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
  REQUIRE(screen() == "draw");
  type("Enter");

  int played = 0;
  int verdicts = 0;
  while (screen() != "trophy") {
    read_every_page();
    type("Enter");
    if (screen() == "matchday") {
      wait_for_results();
      verdicts += skip_the_verdicts();
      continue;
    }
    kick_off();
    CHECK(game().setup().match.teams[game().seats()[0].setup.side].name == "Aardvarks");
    see_it_out();
    verdicts += skip_the_verdicts();
    if (++played != 2) continue;
    const std::string before = campaign_text(saved());
    std::filesystem::remove(mine);
    start_the_game_again();
    choose("A world cup, a knockout");
    choose("Go on with AAR");
    CHECK(campaign_text(saved()) == before);
  }
  CHECK(played >= 3);
  CHECK(verdicts >= 1);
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
    CHECK(console.roster.size() == 2);
    run_until("full_time");
    const BySide<int> score = game().match().referee.score;
    const std::string visitors = game().setup().match.teams.away.id;
    see_it_out();
    CHECK(skip_the_verdicts() == (tie < 6 ? 2 : 1));
    const Campaign cup = saved();
    CHECK(cup.entrants[cup.fixture(tie).team.away].team.id == visitors);
    CHECK(cup.fixture(tie).result.value().goals == score);
  }
  CHECK(screen() == "trophy");
}

TEST_CASE_FIXTURE(CupNight, "a tie counts from the final whistle, and not before") {
  console.settings.goal_replays = false;
  open_chart({CompetitionKind::League, 2}, true);
  type("Enter");
  kick_off();
  run(300);
  type("Esc");
  choose("Leave this match");
  choose("played again");
  REQUIRE(screen() == "chart");
  CHECK(saved_campaigns().empty());

  type("Enter");
  kick_off();
  while (game().match().referee.phase() != Phase::FullTime) run(1);
  const BySide<int> score = game().match().referee.score;
  SUBCASE("by the pause menu") {
    type("Esc");
    choose("The result stands");
  }
  SUBCASE("by closing the window") { console.screens.close_all(); }
  CHECK(saved().fixture(0).result.value().goals == score);
}

TEST_CASE_FIXTURE(CupNight, "a competition that another copy of the game has played on loses nothing") {
  open_chart({CompetitionKind::League, 4}, true);
  const auto results_in = [](const std::filesystem::path& file) { return Yaml::load(file)["results"].items().size(); };
  type("Enter");
  leave_a_tie_to_the_cpu();
  const std::filesystem::path file = saved_campaigns().at(0);
  const auto play_two_elsewhere = [&] {
    Cup other = open_cup(console, file);
    for (int tie = 0; tie < 2; ++tie)
      other.record(console, other.campaign.competition.due().front(), {{.goals = {9, 0}}});
  };

  play_two_elsewhere();
  type("Enter");
  CHECK(shows("Here is how it stands"));
  type("Enter");
  leave_a_tie_to_the_cpu();
  CHECK(saved_campaigns().size() == 1);
  CHECK(results_in(file) == 4);

  type("Enter");
  play_two_elsewhere();
  leave_a_tie_to_the_cpu();
  CHECK(results_in(file) == 6);
  CHECK(results_in(file.parent_path() / "league-2.yaml") == 5);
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

TEST_CASE_FIXTURE(CupNight, "a draw puts every team in its place, at any size, and one press skips it") {
  using enum CompetitionKind;
  choose("A world cup, a knockout");
  for (const Format& format : {Format{WorldCup, 32}, {Knockout, 19}, {Knockout, 2}, {League, 31}}) {
    Cup cup = new_cup(console, format, false);
    const std::vector<Entrant> entrants = cup.campaign.entrants;
    console.screens.open(draw_screen(console, std::move(cup)));
    CHECK_FALSE(shows(entrants.front().team.name));
    CHECK(shows("Skip"));
    for (Tick tick = 0; tick < 13 * ticks_per_second; ++tick) console.tick();
    CHECK(shows("Continue"));
    const std::vector<std::string> written = console.draw(canvas, 1).written();
    for (const Entrant& entrant : entrants) {
      CHECK(std::ranges::count(written, entrant.team.name) + std::ranges::count(written, entrant.team.short_name) > 0);
    }
  }
  console.screens.open(draw_screen(console, new_cup(console, {WorldCup, 8}, true)));
  run(1);
  press("b");
  CHECK(screen() == "chart");
}

TEST_CASE_FIXTURE(CupNight, "people are told that they are out or through, once, and runners-up see the trophy next") {
  choose("A world cup, a knockout");
  console.screens.open(
      chart_screen(console, with_ties_to_go(2, new_cup(console, {CompetitionKind::Knockout, 4}, true))));
  run(1);
  REQUIRE(screen() == "chart");
  type("Enter");
  leave_a_tie_to_the_cpu();
  REQUIRE(screen() == "knocked_out");
  CHECK(shows("in the Semi-finals"));
  CHECK(shows("Lost "));
  type("Enter");
  REQUIRE(screen() == "through");
  CHECK(shows("to the final"));
  const Campaign cup = saved();
  CHECK(shows("Next: " + cup.entrants[cup.fixture(0).winner()].team.name));
  type("Enter");
  REQUIRE(screen() == "chart");

  type("Enter");
  REQUIRE(screen() == "final");
  leave_a_tie_to_the_cpu();
  CHECK(shows("Runners-up"));
  type("Enter");
  CHECK(screen() == "trophy");

  INFO("a group's verdict gives the team's place, and one press skips all of them");
  const Cup world_cup = with_ties_to_go(3, new_cup(console, {CompetitionKind::WorldCup, 8}, true));
  console.screens.open(verdict_screen(console, world_cup.campaign, verdicts_of(world_cup.campaign.competition)));
  CHECK(shows("in Group A, with"));
  type("Esc");
  CHECK(screen() == "trophy");
}

TEST_CASE_FIXTURE(CupNight, "a final shows both roads to it, and is played as one") {
  choose("A world cup, a knockout");
  Cup knockout = with_ties_to_go(1, new_cup(console, {CompetitionKind::Knockout, 19}, true));
  console.screens.open(tie_screen(console, knockout, knockout.next_for_people().value()));
  for (const char* words : {"The final", "Bye", "Last 16", "1-1 pens"}) CHECK_MESSAGE(shows(words), words);

  Cup world_cup = with_ties_to_go(1, new_cup(console, {CompetitionKind::WorldCup, 32}, true));
  CHECK_FALSE(setup_for(world_cup.campaign, 0, console.files()).match.is_final);
  const int last = world_cup.next_for_people().value();
  CHECK(setup_for(world_cup.campaign, last, console.files()).match.is_final);
  console.screens.open(tie_screen(console, world_cup, last));
  for (const char* words : {"Group A", "First", "Quarter", "Semi"}) CHECK_MESSAGE(shows(words), words);
  console.screens.close_all();
}

TEST_CASE_FIXTURE(CupNight, "with reduced motion the draw, the verdicts, the final and the trophy are still pictures") {
  console.settings.reduced_motion = true;
  choose("A world cup, a knockout");
  console.screens.open(draw_screen(console, new_cup(console, {CompetitionKind::Knockout, 4}, true)));
  run(1);
  CHECK(stays_still());

  Cup cup = with_ties_to_go(1, new_cup(console, {CompetitionKind::Knockout, 4}, true));
  const std::vector<Verdict> verdicts = verdicts_of(cup.campaign.competition);
  for (const Verdict& verdict : std::span{verdicts}.first(2)) {
    console.screens.open(verdict_screen(console, cup.campaign, {&verdict, 1}));
    CHECK(stays_still());
  }
  console.screens.open(tie_screen(console, cup, 2));
  CHECK(stays_still());
  cup.campaign.competition.record(2, {{1, 0}});
  console.screens.open(trophy_screen(console, cup.campaign));
  run(2 * ticks_per_second);
  CHECK(stays_still());

  console.settings.reduced_motion = false;
  CHECK_FALSE(stays_still());
  console.screens.close_all();
}

TEST_CASE_FIXTURE(CupNight, "a newer save is refused and left alone, and a bad team gets a notice") {
  const std::filesystem::path save = user_data_folder() / "competitions" / "later.yaml";
  save_file(save, "version: 99\n");
  choose("A world cup, a knockout");
  choose("cannot be opened");
  CHECK(shows("later.yaml:1: this competition was saved by a newer Toepoke"));
  CHECK(read_text_file(save) == "version: 99\n");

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

TEST_CASE_FIXTURE(CupNight,
                  "quick-match tactics are there at the next launch, for that team and mode, until put back") {
  const Team usual = load_setup({}).match.teams.home;
  const auto open_the_lobby = [this] {
    start_the_game_again();
    run(ticks_per_second);
    console.settings = {};
    CHECK_FALSE(SettingsStore{}.load(console.settings));
    type("Enter");
    type("Enter");
  };
  const auto team_played_with = [&] {
    open_the_lobby();
    choose("Play with these teams");
    return game().setup().match.teams.home;
  };
  open_the_lobby();
  choose("Formation, style and line-up");
  type("Right");
  go_to("How many chase the ball");
  type("Right");
  choose("Swap two players");
  for (const char* key : {"Down", "Enter", "Up", "Up", "Enter", "Esc", "Esc"}) type(key);
  choose("Play with these teams");
  const Team coached = game().setup().match.teams.home;
  REQUIRE(tactics_of(coached, usual).line_up.at(1) == usual.squad.back().name);
  CHECK(tactics_of(team_played_with(), usual) == tactics_of(coached, usual));

  console.settings.match.team = {"blues", "reds"};
  run(1);
  CHECK(team_played_with().style == usual.style);
  CHECK(tactics_of(game().setup().match.teams.away, usual) == Tactics{});

  console.settings.match.team = {"reds", "blues"};
  run(1);
  open_the_lobby();
  choose("Formation, style and line-up");
  choose("how this team usually plays");
  type("Esc");
  CHECK(tactics_of(team_played_with(), usual) == Tactics{});
}

TEST_CASE_FIXTURE(
    CupNight, "friends pick teams under their names on one pad, and their tie has the cup's weather and handicaps") {
  console.change_household([](people::Household& household) {
    household.profiles = {{.id = 1, .name = "Ann", .face = {"mop", "grey", "tan"}, .marker = 4, .rating = 1400}};
  });
  choose("A world cup, a knockout");
  choose("Everybody plays everybody");
  for (const char* button : {"a", "y", "right", "a", "right", "a", "right", "a", "a"}) press(button);
  CHECK(shows("Ann"));
  CHECK(shows("Player 1"));
  press("start");
  REQUIRE(screen() == "new_cup");
  go_to("drawn from a hat");
  for (int teams = 6; teams > 2; --teams) type("Left");
  for (const char* words : {"usually played on", "only a final", "as good as every other", "by their ratings"})
    choose(words);
  choose("It saves itself");
  press("a");

  const Campaign saved = open_cup(console, saved_campaigns().at(0)).campaign;
  CHECK(std::set{saved.entrants[0].names(), saved.entrants[1].names()} == std::set<std::string>{"Ann", "Player 1"});
  CHECK(shows("Ann"));
  press("a");
  choose("slower and clumsier");
  go_to("Three points for a win");
  press("a");
  press("a", {1});
  press("a", {0, 1});
  REQUIRE(screen() == "match");

  const MatchSetup& match = game().setup().match;
  CHECK(match.night);
  CHECK(match.surface_id == saved.rules.surface);
  CHECK(overall(match.teams.home) == doctest::Approx(overall(match.teams.away)).epsilon(0.01));
  CHECK(match.player_tuning.home.movement.run_speed < match.player_tuning.away.movement.run_speed);
  for (const Seat& seat : game().seats()) {
    CHECK(saved.entrants[saved.fixture(0).team[seat.setup.side]].names() == seat.setup.who.title());
    CHECK((seat.setup.handicap > 0) == (seat.setup.who.id == 1));
  }
}

}  // namespace toepoke::testing
