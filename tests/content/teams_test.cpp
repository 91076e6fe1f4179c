#include <set>

#include <doctest/doctest.h>

#include "content/any_file.hpp"
#include "content/catalogue.hpp"
#include "content/file_error.hpp"
#include "content/locations.hpp"
#include "content/sheet_file.hpp"
#include "content/text_file.hpp"
#include "content/user_files.hpp"
#include "support/damage.hpp"
#include "support/process.hpp"
#include "support/rovers.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

TeamFile team_of(const std::string& text) {
  return read_team_file(Yaml::parse(text, "t.yaml"), "t", default_setup().match.sheet, load_palette());
}

bool is_listed(std::string_view kind, const std::string& id) {
  return std::ranges::count(catalogue(kind), id, &Listing::id) == 1;
}

void drop(const std::string& name, const std::string& text) { save_file(user_data_folder() / name, text); }

}  // namespace

TEST_CASE("there are 32 nations, each with a squad, two kits, a flag, formations and a style of its own") {
  std::set<std::array<double, 4>> styles;
  std::set<std::string> names;
  for (const TeamFile& file : load_teams()) {
    const Team& team = file.team;
    if (team.id == "reds" || team.id == "blues") continue;
    CAPTURE(team.id);
    CHECK(team.squad.size() >= 16);
    CHECK(team.second_kit);
    CHECK(file.source.find("flag"));
    for (const std::string& mode : data_ids("modes")) {
      CHECK(file.source["formations"].find(mode));
      const Team ready = fielded(file, default_setup(mode).match.mode);
      for (std::size_t slot = 0; slot < ready.formation.size(); ++slot) {
        CHECK(ready.squad[slot].role == ready.formation[slot].role);
      }
    }
    styles.insert({team.style.depth, team.style.width, team.style.pressing, team.style.counter_attack});
    for (const Footballer& player : team.squad) CHECK(names.insert(player.name).second);
  }
  CHECK(styles.size() == 32);
}

TEST_CASE("a name, a shirt and eleven more names make a team") {
  const Team team = team_of(rovers("Łódź  City")).team;
  CHECK(team.name == "Łódź City");
  CHECK(team.short_name == "ŁÓD");
  CHECK(team.squad.at(10).name == "Kit");
  CHECK(team.squad.at(10).number == 11);
  CHECK(team_of(rovers("Mu\u0308ller")).team.name == "Müller");
  CHECK(team_of(rovers("NO")).team.name == "NO");
}

TEST_CASE("shirt numbers are decimal, and those who have none take what is left") {
  const Team team =
      team_of(
          "name: R\nkit: {shirt: '#0080FF'}\nplayers: [A, {name: B, number: 08}, {name: C, number: 010},\n"
          " {name: D, number: 1}, E, F, G, H, I, J, K]")
          .team;
  std::vector<int> numbers(team.squad.size());
  std::ranges::transform(team.squad, numbers.begin(), &Footballer::number);
  CHECK(numbers == std::vector{2, 8, 10, 1, 3, 4, 5, 6, 7, 9, 11});
  CHECK(team.kit.shirt.mid == Colour{0, 0x80, 0xff});
}

TEST_CASE("a team's mistakes are named with their lines") {
  const std::string start = "name: R\nkit: {shirt: red}\n";
  const std::vector<std::pair<std::string, const char*>> cases{
      {rovers(std::string(41, 'x')), "t.yaml:1: 'name' has 41 letters; it should have from 1 to 40"},
      {rovers() + "stlye: {}", "t.yaml:4: unknown key 'stlye'; did you mean 'style'?"},
      {rovers() + "second_kit: {shirt: yelow}", "t.yaml:4: 'shirt' cannot be 'yelow'; did you mean 'yellow'?"},
      {rovers() + "second_kit: {shirt: '#f00'}", "t.yaml:4: '#f00' is not a colour"},
      {rovers() + "flag: {colours: {r: red}, rows: [rr, rw]}", "t.yaml:4: 'w' has no colour"},
      {rovers() + "flag: {colours: {r: red}, rows: [rr, r]}", "t.yaml:4: this row has 1 letters"},
      {start + "players: [A, B]", "t.yaml:3: there are 2 players; there should be from 11 to 40"},
      {start + "players: [A, B, C, D, E, F, G, H, I, {name: J, number: 7},\n {name: K, number: 07}]",
       "t.yaml:4: J already wears 7"},
  };
  for (const auto& [text, expected] : cases)
    CHECK_THROWS_WITH_AS(team_of(text), doctest::Contains{expected}, FileError);
}

TEST_CASE_FIXTURE(ScratchHome, "a team, formation, mode and weights in the person's folder are all played with") {
  drop("formations/box.yaml",
       "spots: [{role: defender, place: [-1, -1]}, {role: defender, place: [-1, 1]},\n"
       "        {role: striker, place: [1, -1]}, {role: striker, place: [1, 1]}]");
  std::string mode = read_text_file(data_file("modes", "cage"));
  mode.replace(mode.find("team_size: 3"), 12, "team_size: 4")
      .replace(mode.find("formation: 1-2"), 14, "formation: box");
  drop("modes/Fours.YML", mode);
  drop("St. Kilda.yaml", rovers("St Kilda") + "formations: {fours: BOX}");
  drop("weights/keen.yaml", "carrier: {shot: 12}");

  CHECK(problems_with_own_files().empty());
  CHECK(is_listed("teams", "St. Kilda"));
  CHECK(!is_listed("weights", "St. Kilda"));
  const GameSetup setup = load_setup({.mode = "fours", .team = {"st. kilda", "Brazil"}, .weights = {"keen"}});
  CHECK(setup.match.teams.home.name == "St Kilda");
  CHECK(setup.match.teams.away.formation_id == "box");
  CHECK(setup.ai.home.carrier.shot.value == 12);
}

TEST_CASE_FIXTURE(ScratchHome, "a bad file is left out, and no file displaces one of the game's") {
  drop("teams/bad.yaml", rovers() + "formations: {classic: 2-3-1}");
  drop("teams/reds.yaml", rovers());
  drop("teams/caf\xe9.yaml", rovers());
  drop("modes/arcade.yaml", "team_size: [");

  const std::vector<std::string> problems = problems_with_own_files();
  REQUIRE(problems.size() == 2);
  CHECK(problems[1].ends_with(
      "bad.yaml:4: 2-3-1 is for 7 players with a keeper; classic needs 11 players with a keeper"));
  CHECK(!is_listed("teams", "bad"));
  CHECK(!is_listed("modes", "my-arcade"));
  CHECK(is_listed("teams", "my-reds"));
  CHECK(is_listed("teams", "caf_"));
  CHECK(load_teams().size() == 36);
  CHECK(load_setup({}).match.teams.home.name == "Reds");
}

TEST_CASE("a damaged file of any kind is understood, or refused with a line") {
  const auto read = [](const std::string& bytes) {
    read_any_file("damaged.yaml", Yaml::parse(decoded_text(bytes, "damaged.yaml"), "damaged.yaml"));
  };
  for (const char* file : {"data/teams/greece.yaml", "data/formations/4-4-2.yaml", "data/modes/cage.yaml",
                           "data/levels/hard.yaml", "data/drills/slide.yaml", "tests/content/settings-1.yaml"}) {
    CHECK_MESSAGE(survives_damage(file, read), std::string{file});
  }
}

}  // namespace toepoke::testing
