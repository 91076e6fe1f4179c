// The team and tactics editors, and the picker among many teams.
#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include "catalogue/formation_file.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "saves/campaign_file.hpp"
#include "screens/sitting.hpp"
#include "screens/teams/team_picker.hpp"
#include "screens/teams/team_screens.hpp"
#include "support/rovers.hpp"

namespace toepoke::testing {
namespace {

using catalogue::FileKind;
using screens::Pixel;

std::filesystem::path own(const std::string& name) { return platform::user_data_folder() / name; }

struct Editing : Sitting {
  void press_all(std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) press(button);
  }

  void type_words(std::u32string_view words) {
    run(5);
    for (const char32_t letter : words) console.type(letter);
    type("Enter");
  }

  void open_rovers(const std::string& text = rovers()) {
    platform::save_file(own("teams/rovers.yaml"), text);
    console.look_over_own_files();
    console.screens.open(screens::team_editor(console, own("teams/rovers.yaml")));
  }

  void save() {
    for (int level = 0; level < 4 && screen() != "unsaved"; ++level) press("b");
    REQUIRE(screen() == "unsaved");
    press("a");
  }

  void drag(Pixel from, Pixel to) {
    shows("");
    console.click(from);
    console.point_at(to);
    console.end_click();
  }

  catalogue::TeamDocument saved(const std::string& id) {
    return catalogue::document_of(console.catalogue().team(id), console.files());
  }
};

}  // namespace

TEST_CASE("one pad makes a team in under two minutes of presses, and plays with it after a restart") {
  use_virtual_display();
  const ScratchHome home;
  const auto play = [](const std::string& script) {
    const Process::Outcome outcome = Process{
        {built("toepoke"), "--scale", "1", "--mute", "--seed", "1", "--trace", "-", "--pad-script",
         script}}.finish();
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return outcome.out;
  };
  const std::filesystem::path script = files::game_root() / "tests/screens/first_team.yaml";
  play(script);
  // At one a second, which is slow.
  CHECK(std::ranges::count_if(files::Yaml::load(script).items(),
                              [](const auto& step) { return step.find("press").has_value(); }) < 120);

  const catalogue::Catalogue catalogue;
  const catalogue::TeamDocument team = catalogue::document_of(catalogue.team("cab"), catalogue.files());
  CHECK(std::pair{team.kit.pattern, team.kit.shirt} == std::pair<Pattern, std::string>{Pattern::Hoops, "red"});
  CHECK(team.players.front().name == "A");
  CHECK(team.players.front().face.features.glasses != Glasses::None);
  const Formation drawn = catalogue::load_formation(team.formations.at("arcade"), catalogue.files());
  CHECK(drawn[1].orders.job == SpotJob::Overlap);
  CHECK(drawn[1].place.x == doctest::Approx(catalogue::load_formation("2-3-1", catalogue.files())[1].place.x + 0.2));

  const std::string trace =
      play(home.write("play.yaml",
                      "[{plug: [1]}, {press: [a], pads: [1]}, {press: [a], pads: [1]}, {press: [a], pads: [1]}, "
                      "{expect: match}, {press: [a], pads: [1]}, {press: [a], pads: [1]}, {wait: 30}]"));
  CHECK(nlohmann::json::parse(trace.substr(0, trace.find('\n')))["home"] == "cab");
}

TEST_CASE_FIXTURE(Editing, "changing one of the game's teams makes a copy, which undo takes back a step at a time") {
  const std::string shipped = files::read_bytes(files::game_root() / "data/teams/reds.yaml");
  choose("Make your own team");
  choose("One of yours");
  press_all({"a", "start"});
  REQUIRE(screen() == "team_editor");
  CHECK_FALSE(shows("Undo"));
  press_all({"down", "down", "a", "down", "right", "right", "x", "rb", "rb"});
  save();
  catalogue::TeamDocument wanted = saved("reds");
  wanted.name = "My Reds";
  wanted.kit.pattern = screens::stepped(wanted.kit.pattern, 1, pattern_names);
  wanted.kit.second = saved("my_reds").kit.second;
  CHECK(saved("my_reds") == wanted);
  CHECK(files::read_bytes(files::game_root() / "data/teams/reds.yaml") == shipped);
}

TEST_CASE_FIXTURE(Editing, "a typed file is untouched until it is saved, and is deleted only after a question") {
  const std::string typed = "# Ours\n" + rovers();
  open_rovers(typed);
  press_all({"x", "b", "down", "a"});
  CHECK(screen() == "title");
  CHECK(files::read_bytes(own("teams/rovers.yaml")) == typed);

  open_rovers(typed);
  press("a");
  type_words(U"Zoë's #1");
  save();
  CHECK(shows("rovers.yaml.original"));
  CHECK(saved("rovers").name == "Zoë's #1");

  open_rovers();
  press_all({"up", "up", "a", "a"});
  CHECK(std::filesystem::exists(own("teams/rovers.yaml")));
  press_all({"a", "down", "a"});
  CHECK_FALSE(console.catalogue().offers(FileKind::Team, "rovers"));
}

TEST_CASE_FIXTURE(Editing, "closing the game in the editor keeps both the changes and the file as it was") {
  const std::size_t shipped = console.catalogue().teams()->size();
  open_rovers();
  press("x");
  console.screens.close_all();
  CHECK(files::read_bytes(own("teams/rovers.yaml")) == rovers());
  CHECK(console.catalogue().teams()->size() == shipped + 2);
}

TEST_CASE_FIXTURE(Editing, "one press is a kickabout with the team as it stands, and the editor is there afterwards") {
  open_rovers();
  press("a");
  type_words(U"Unsaved");
  press("y");
  REQUIRE(screen() == "match");
  CHECK(game().setup().match.teams.home.name == "Unsaved");
  CHECK(game().seats().size() == 1);
  press_all({"start", "up", "a"});
  choose("The score will be lost");
  run(70);
  CHECK(screen() == "team_editor");
  CHECK(shows("Unsaved"));
}

TEST_CASE_FIXTURE(Editing, "a rating stops where the budget ends, and a team that is over it is not saved") {
  open_rovers(rovers() + "budget: 9");
  choose("Names, looks");
  press("a");
  go_to("50 is ordinary");
  for (int presses = 0; presses < 8; ++presses) press("right");
  CHECK(shows("pace 80"));
  CHECK(shows("The budget is spent"));

  console.screens.close_above(*console.screens.scene());
  open_rovers(rovers() + "budget: 9\nratings: {pace: 90}");
  choose("It goes into your own folder");
  CHECK(screen() == "team_editor");
  choose("The team is over it");
  choose("It goes into your own folder");
  CHECK(saved("rovers").ratings.front() == 59);
}

TEST_CASE_FIXTURE(Editing, "the mouse paints a line that is one step to undo, and so does a held button") {
  const auto red_dots = [this] {
    int dots = 0;
    for (const auto& row : console.catalogue().team("rovers").flag.rows)
      dots += static_cast<int>(std::ranges::count(row, console.files().palette().cloth["red"].mid));
    return dots;
  };
  open_rovers();
  choose("Pick a flag");
  choose("Dot by dot");
  drag({80, 60}, {80, 290});
  drag({120, 60}, {400, 60});
  press("rb");
  pads[0]->set("a", true);
  press_all({"down", "down"});
  pads[0]->set("a", false);
  press_all({"down", "down"});
  save();
  CHECK(red_dots() == 12 + 3);
}

TEST_CASE_FIXTURE(Editing,
                  "a formation dragged by the mouse is in every team's tactics, and stays while a team needs it") {
  console.screens.open(screens::formation_editor(console, {"2-3-1"}));
  drag({334, 86}, {254, 86});
  save();
  CHECK(catalogue::load_formation("my_2_3_1", console.files()).back().place == Vec2{1, 1});

  choose("The CPU plays itself");
  choose("Formation, style");
  for (int turns = 0; turns < 5 && !shows("My 2-3-1"); ++turns) press("right");
  CHECK(shows("My 2-3-1"));

  platform::save_file(own("teams/rovers.yaml"), rovers() + "formations: {arcade: my_2_3_1}");
  console.look_over_own_files();
  run(400);
  console.screens.open(screens::formation_editor(console, {"my_2_3_1"}));
  press_all({"up", "up", "a"});
  CHECK(shows("Rovers plays this formation"));
  go_to("It is for arcade");
  press("left");
  save();
  CHECK(console.catalogue().problems().empty());
}

TEST_CASE_FIXTURE(Editing, "the picker searches and remembers favourites, and a cup is drawn from one league") {
  for (int team = 0; team < 12; ++team) {
    platform::save_file(own(fmt::format("teams/t{}.yaml", team)),
                        rovers(fmt::format("Town {}", team)) + (team < 4 ? "league: North" : "league: South"));
  }
  console.look_over_own_files();
  std::string picked;
  console.screens.open(screens::team_picker(console, "Pick", "", [&](const std::string& id) { picked = id; }));
  press_all({"rb", "a"});
  type_words(U"town 11");
  press_all({"x", "a"});
  CHECK(picked == "t11");
  CHECK(saves::read_settings(files::Yaml::load(platform::user_config_folder() / "settings.yaml"))
            .favourite_teams.contains("t11"));
  console.screens.open(
      screens::team_picker(console, "Pick", "", [&](const std::string& id) { picked = id + " first"; }));
  press("a");
  CHECK(picked == "t11 first");

  choose("A world cup, a knockout");
  press_all({"down", "down", "a"});
  choose("Which teams go into the hat");
  press_all({"up", "a", "a"});
  choose("It saves itself");
  const saves::Campaign cup = saves::read_campaign(files::Yaml::load(saves::saved_campaigns().at(0)), console.files());
  CHECK(cup.entrants.size() == 4);
  for (const saves::Entrant& entrant : cup.entrants) CHECK(entrant.file.league == "North");
}

}  // namespace toepoke::testing
