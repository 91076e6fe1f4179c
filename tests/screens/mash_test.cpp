// Four pads in the hands of toddlers.
#include <set>
#include <thread>
#include <utility>

#include "control/key_names.hpp"
#include "files/locations.hpp"
#include "platform/user_files.hpp"
#include "saves/career_file.hpp"
#include "saves/night_file.hpp"
#include "screens/cups.hpp"
#include "screens/sitting.hpp"
#include "screens/teams/import_screens.hpp"
#include "screens/teams/team_screens.hpp"
#include "support/foreign_files.hpp"
#include "support/quick_career.hpp"
#include "support/rovers.hpp"

namespace toepoke::testing {
namespace {

using namespace input;
using namespace widgets;
using namespace screens;

struct Nursery : Sitting {
  Nursery() { console.settings.walk_outs = true; }

  Random random{1};
  std::set<std::string> seen;
  bool lets_matches_run = false;  // or else one is always paused and quit before its end

  void mash() {
    // Left to pure chance, the deeper menus would never be reached.
    constexpr auto likely = words("a", "a", "a", "down", "down", "down", "right", "left", "up", "b", "x");
    const int pad = random.below(usual_pads);
    const bool playing = screen() == "match" || screen() == "drill";
    double restlessness = playing ? 0.3 : 1;
    if (lets_matches_run) restlessness = 0;
    if (random.chance(0.004 * restlessness)) {
      pads.at(pad).reset();
    } else if (!pads.at(pad)) {
      if (random.chance(0.2)) pads.at(pad).emplace(static_cast<PadModel>(random.below(3)));
    } else if (random.chance(0.02 * restlessness)) {
      press("start", {pad});
    } else if (random.chance(0.2)) {
      const double x = random.uniform(-1, 1);
      pads.at(pad)->tilt(random.chance(0.7) ? Vec2{} : Vec2{x, random.uniform(-1, 1)});
    } else if (random.chance(0.3)) {
      const std::string_view input = bindable_pad_inputs.at(random.below(bindable_pad_inputs.size()));
      pads.at(pad)->set(input, random.chance(0.3));
    } else {
      press(likely.at(random.below(likely.size())), {pad});
    }
    run(1);
    // What lies above the scratch folder is different on every machine.
    if (screen() == "import" && !shows(home.path().filename().string())) console.screens.close(console.screens.top());
  }

  void mash_for(Tick moves) {
    for (std::string before; moves > 0; --moves) {
      mash();
      if (console.screens.empty()) console.screens.open(title_screen(console));
      seen.insert(screen());
      if (std::exchange(before, screen()) != screen() && random.chance(0.3)) shows("");
    }
  }

  void reach_the_turning_points() {
    console.settings.match = {.minutes = 1};
    choose("The CPU plays itself");
    while (screen() != "match") type("Enter");
    run_until("full_time");
    run(90);
    type("Down");
    seen.insert(screen());
    for (; shows("Going over"); run(1)) std::this_thread::sleep_for(std::chrono::milliseconds{10});
    press("a");
  }

  // With the buttons that the screens offer: back, or else pause and take the last choice.
  void step_back(int pad) {
    if (screen() == "match" || screen() == "drill" || screen() == "challenge" || screen() == "try_again" ||
        screen() == "binding") {
      press("start", {pad});
      for (const char* menu : {"pause", "quit", "unsaved_edits"}) {
        if (screen() == menu) press("up", {pad});
        if (screen() == menu) press("a", {pad});
      }
    } else if (screen() == "name") {
      press("start", {pad});
      if (screen() == "name") press("b", {pad});
    } else if (screen() == "unsaved") {
      press("a", {pad});
    } else {
      press("b", {pad});
      if (screen() == "sides" && console.roster.seat_of(Device::Keys)) type("Esc");
    }
  }

  void find_the_way_out() {
    for (auto& pad : pads) pad.reset();
    run(1);
    for (int pad = 0; pad < usual_pads; ++pad) pads.at(pad).emplace();
    run(1);
    for (int turn = 0; turn < 60 && screen() != "title"; ++turn) {
      const int pad = turn % usual_pads;
      run(61);
      step_back(pad);
    }
    REQUIRE(screen() == "title");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Nursery, "mashing four pads crashes nothing, clips no text and finds no screen without a way out") {
  const std::vector<std::vector<const char*>> starts{
      {}, {"Short drills"}, {"The CPU plays itself"}, {"Sound, speed", "Change any key"}, {"One to eight"}};
  for (int round = 0; round < 30; ++round) {
    console.settings.match.minutes = 1;
    for (const char* words : starts[round % starts.size()]) choose(words);
    mash_for(600);
    find_the_way_out();
  }
  console.settings.match = {.minutes = 1};
  for (const char* way_out : {"From nil-nil", "Leave this match"}) {
    choose("One to eight");
    for (const char* key : {"Enter", "Enter"}) type(key);
    console.screens.find<MatchScreen>()->bench().dials().set("carrier.shot", {}, 1);
    type("Esc");
    choose(way_out);
    if (screen() == "quit") choose("The score will be lost");
    console.roster.hand_over(0, pad_device(0));
    seen.insert(screen());
    mash_for(200);
    find_the_way_out();
    console.settings.match = {.minutes = 1};
  }
  choose("One to eight");
  press("a", {0, 1, 2, 3});
  press("a", {0, 1, 2, 3});
  for (int presses = 0; presses < 2; ++presses) type("Enter");
  REQUIRE(screen() == "match");
  lets_matches_run = true;
  mash_for(6000);
  find_the_way_out();
  reach_the_turning_points();
  mash_for(1500);
  find_the_way_out();

  for (const char* name : {"title", "sides", "match_menu", "teams", "match", "pause", "quit", "start_again",
                           "unsaved_edits", "unplugged", "half_time", "full_time", "settings", "controls", "binding",
                           "practice", "drill", "turning_points", "try_again"}) {
    CHECK_MESSAGE(seen.contains(name), std::string{name});
  }
  CHECK(ticks_run > 15 * 60 * ticks_per_second);
}

TEST_CASE_FIXTURE(Nursery, "nor does mashing them in a couch night, or among the people and the party rules") {
  using Words = std::vector<const char*>;
  const auto mash_from = [&](const Words& way, const Words& keys = {}) {
    for (const char* words : way) {
      choose(words);
      seen.insert(screen());
    }
    for (const char* key : keys) type(key);
    seen.insert(screen());
    mash_for(300);
    find_the_way_out();
  };
  const char* const couch = "An evening of matches";
  const auto with_a_night = [&](bool ended) {
    people::Night night = saves::read_night(files::Yaml::load(files::game_root() / "tests/saves/night-1.yaml"));
    night.ended = ended;
    night.rules.wheel = true;
    platform::save_file(saves::new_night_path(night), saves::night_text(night));
    console.change_household([](people::Household& household) {
      household = saves::read_profiles(files::Yaml::load(files::game_root() / "tests/saves/profiles-1.yaml"));
    });
  };

  for (const Words& keys : {Words{"V"}, Words{"Enter"}, Words{"Enter", "Enter"}, Words{"Enter", "Up", "Enter"}}) {
    with_a_night(false);
    mash_from({couch}, keys);
  }
  with_a_night(true);
  mash_from({couch, "Who won them"}, {"Enter"});
  mash_from({couch, "Say who is here", "Tick them off"});
  mash_from({couch, "Ratings, streaks"});
  mash_from({couch, "Names, faces"}, {"Enter"});
  with_a_night(false);
  mash_from({couch, "Names, faces"}, {"Right", "Enter"});
  with_a_night(false);
  mash_from({couch, "Names, faces"}, {"Right", "Enter", "Up", "Enter"});
  mash_from({"The CPU plays itself", "First to some goals"});

  with_a_night(false);
  choose(couch);
  for (const char* key : {"Enter", "Enter"}) type(key);
  run_until("full_time");
  for (auto& pad : pads) pad.reset();
  run(70);
  mash_from({}, {"Enter"});

  for (const char* name :
       {"couch", "new_night", "guest_list", "night", "wheel", "end_night", "delete_night", "past_nights", "podium",
        "rivalries", "people", "name", "profile", "delete_profile", "party", "missing_pad"}) {
    CHECK_MESSAGE(seen.contains(name), std::string{name});
  }
}

TEST_CASE_FIXTURE(Nursery, "nor does mashing them while teams are imported") {
  platform::save_file(home.path() / "fetched" / "TEAM.033", swos_teams({{"TOP CITY"}, {"LOW TOWN"}}));
  console.screens.open(import_screen(console, home.path() / "fetched"));
  press("a");
  REQUIRE(screen() == "imported");
  mash_for(60);
  find_the_way_out();
}

TEST_CASE_FIXTURE(Nursery, "nor does mashing them in the editors, and whatever they save can be read") {
  using Words = std::vector<const char*>;
  const char* const sofa = "With the names and faces";
  console.change_household([](people::Household& household) {
    household = saves::read_profiles(files::Yaml::load(files::game_root() / "tests/saves/profiles-1.yaml"));
  });
  platform::save_file(platform::user_data_folder() / "teams/park/rovers.yaml", rovers());
  const auto mash_from = [&](const Words& way, const Words& buttons) {
    choose("Make your own team");
    for (const char* words : way) {
      choose(words);
      if (screen() == "name") press("start");
    }
    for (const char* button : buttons) press(button);
    for (int move = 0; move < 90 && screen() != "title" && screen() != "match"; ++move) {
      if (seen.insert(screen()).second || move % 15 == 0) shows("");
      mash();
    }
    find_the_way_out();
  };
  for (const char* page : {"Home, away", "Pick a flag", "Names, looks", "A formation for each"})
    mash_from({sofa, page}, {});
  mash_from({"From nothing", "Pick a flag", "Dot by dot"}, {});
  mash_from({sofa, "Names, looks"}, {"a"});
  mash_from({sofa, "Names, looks"}, {"a", "down", "a"});
  mash_from({sofa}, {});
  mash_from({sofa}, {"b"});
  mash_from({"Draw your own"}, {});
  mash_from({"Draw your own"}, {"a"});
  mash_from({"Start from any"}, {"rb"});
  mash_from({"Start from any"}, {"rb", "up", "a"});
  console.screens.open(team_editor(console, platform::user_data_folder() / "teams/park/rovers.yaml"));
  choose("It asks first");
  seen.insert(screen());
  mash_for(30);
  find_the_way_out();

  CHECK(catalogue::Catalogue{}.problems().empty());
  for (const char* name : {"team_editor", "kits", "flag", "painting", "squad", "player", "player_looks", "team_tactics",
                           "unsaved", "delete_own", "formations", "formation_editor", "find", "groups"}) {
    CHECK_MESSAGE(seen.contains(name), std::string{name});
  }
}

TEST_CASE_FIXTURE(Nursery, "nor does mashing them in a career, among the challenges or in the trophy room") {
  using Words = std::vector<const char*>;
  career::World world = new_world(1, true, {.mode = "cage", .minutes = 1});
  roll_until_week(world);
  career::end_season(world, game_files());
  world.clubs[our_club].money = 9000;
  const auto mash_from = [&](const Words& way, const Words& buttons = {}) {
    platform::save_file(saves::new_career_path(world), saves::career_text(world));
    for (const char* words : way) choose(words);
    for (const char* button : buttons) press(button);
    for (int move = 0; move < 50 && screen() != "title" && screen() != "match"; ++move) {
      if (seen.insert(screen()).second || move % 10 == 0) shows("");
      mash();
    }
    find_the_way_out();
  };
  const char* const careers = "Take a club";
  for (const char* page : {"The window is open", "Ages, form", "The books"})
    mash_from({careers, "Go on with it", page});
  for (const char* page : {"Every division", "The latest news", "The CPU level"})
    mash_from({careers, "Go on with it", page});
  mash_from({careers, "Go on with it", "The books"}, {"a"});
  mash_from({careers, "Go on with it"});
  mash_from({careers, "Start at the bottom"});
  mash_from({careers, "Start at the bottom", "One of 32"});
  mash_from({"Feats to pull off"});
  mash_from({"Feats to pull off"}, {"up", "a"});
  mash_from({"Your cups, records"});
  for (const char* name : {"career", "market", "pros", "clubhouse", "build", "tables", "back_page", "career_options",
                           "new_career", "clubs", "challenges", "challenge", "trophy_room"})
    CHECK_MESSAGE(seen.contains(name), std::string{name});
}

TEST_CASE_FIXTURE(Nursery, "nor does mashing them at a cup's draw, its verdicts or its final") {
  const Format format{CompetitionKind::Knockout, 4};
  Cup cup = with_ties_to_go(1, new_cup(console, format, true));
  const std::vector<Verdict> verdicts = verdicts_of(cup.campaign.competition);
  choose("A world cup, a knockout");
  const Screen& cups = console.screens.top();
  const auto mash_at = [&](OwnedScreen first, std::string_view name) {
    console.screens.open(std::move(first));
    REQUIRE(screen() == name);
    for (int move = 0; move < 40 && screen() != "cups"; ++move) mash();
    shows("");
    console.screens.close_above(cups);
  };
  mash_at(draw_screen(console, new_cup(console, format, true)), "draw");
  mash_at(verdict_screen(console, cup.campaign, verdicts), "knocked_out");
  mash_at(verdict_screen(console, cup.campaign, std::span{verdicts}.subspan(1)), "through");
  console.screens.open(tie_screen(console, cup, 2));
  REQUIRE(screen() == "final");
  mash_for(40);
  find_the_way_out();
}

}  // namespace toepoke::testing
