#include <set>

#include <doctest/doctest.h>

#include "assets/sheet_file.hpp"
#include "catalogue/any_file.hpp"
#include "catalogue/catalogue.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/tactics.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "support/damage.hpp"
#include "support/rovers.hpp"
#include "support/scratch.hpp"
#include "support/trial.hpp"

#ifndef _WIN32
#include <sys/inotify.h>
#include <unistd.h>
#endif

namespace toepoke::testing {
namespace {

using namespace platform;
using namespace files;
using namespace catalogue;

TeamFile team_of(const std::string& text) { return read_team_file(Yaml::parse(text, "t.yaml"), "t", game_files()); }

bool is_listed(FileKind kind, const std::string& id) {
  if (kind == FileKind::Team) return std::ranges::count(*Catalogue{}.teams(), id, &TeamSummary::id) == 1;
  return std::ranges::count(Catalogue{}.listings(kind), id, &Listing::id) == 1;
}

void drop(const std::string& name, const std::string& text) { save_file(user_data_folder() / name, text); }

}  // namespace

TEST_CASE("there are 32 nations, each with a squad, two kits, a flag, formations and a style of its own") {
  std::set<std::array<double, 4>> styles;
  std::set<std::string> names;
  for (const TeamFile& file : all_teams()) {
    const Team& team = file.team;
    if (team.id == "reds" || team.id == "blues") continue;
    CAPTURE(team.id);
    CHECK(team.squad.size() >= 16);
    CHECK(team.second_kit);
    CHECK(file.source.find("flag"));
    for (const auto& [mode, path, own, folder] : game_files().of(FileKind::Mode)) {
      CHECK(file.source["formations"].find(mode));
      const Team ready = fielded(file, default_setup(mode).match.mode, game_files());
      for (std::size_t slot = 0; slot < ready.formation.size(); ++slot) {
        CHECK(ready.squad[slot].role == ready.formation[slot].role);
      }
      const auto stars = std::ranges::count_if(std::span{ready.squad}.first(ready.formation.size()),
                                               [](const Footballer& player) { return player.trait != Trait::None; });
      if (ready.formation.size() >= 7) CHECK((stars == 2 || stars == 3));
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

TEST_CASE("a trait is read in any letter case, and one that is unknown is refused with the list") {
  const auto with = [](const std::string& trait) {
    return team_of("name: R\nkit: {shirt: red}\nplayers: [{name: A, trait: " + trait + "}]").team.squad.front().trait;
  };
  CHECK(with("Target_Man") == Trait::TargetMan);
  CHECK_THROWS_WITH_AS(with("poacher"), doctest::Contains("playmaker"), FileError);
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

TEST_CASE("curly quotes round a value are quotes, and those within a name are part of it") {
  const Team team =
      team_of("name: “Sofa Rovers”\nkit: {shirt: ‘green’}\nplayers: [„Gran“, “Big” Dave, ’t Hart, ‘O’Neil’, '“Al”']")
          .team;
  CHECK(team.name == "Sofa Rovers");
  CHECK(team.short_name == "SOF");
  std::vector<std::string> names(5);
  std::transform(team.squad.begin(), team.squad.begin() + 5, names.begin(),
                 [](const Footballer& man) { return man.name; });
  CHECK(names == std::vector<std::string>{"Gran", "“Big” Dave", "’t Hart", "O’Neil", "“Al”"});
}

TEST_CASE(
    "anchors that are used or hold no name, and text that runs over lines by itself, are read as YAML means them") {
  const TeamFile file = team_of(
      "name: &us Rovers\nabout: Unbeaten\n  at home.\nkit: &kit {shirt: &green green}\nplayers: [*us, Ann & Bo]");
  CHECK(file.about == "Unbeaten at home.");
  CHECK(file.team.squad[0].name == "Rovers");
  CHECK(file.team.squad[1].name == "Ann & Bo");
}

TEST_CASE("a short squad is filled with invented players, who keep none of its own out of the side") {
  const TeamFile six = team_of(
      "name: Us\nkit: {shirt: red}\nplayers: [{name: Ringer, role: striker}, {name: B, role: striker},\n"
      " {name: C, role: striker}, {name: D, role: striker}, {name: E, role: striker}, {name: F, role: keeper}]");
  std::set<std::string> names;
  std::set<int> numbers;
  for (const Footballer& player : six.team.squad) {
    names.insert(player.name);
    numbers.insert(player.number);
  }
  CHECK(names.size() == 11);
  CHECK(numbers.size() == 11);
  for (const char* mode : {"cage", "arcade", "classic"}) {
    const Team team = fielded(six, default_setup(mode).match.mode, game_files());
    const std::span side = std::span{team.squad}.first(team.formation.size());
    CHECK(std::ranges::count(side, false, &Footballer::invented) == std::min<std::ptrdiff_t>(6, std::ssize(side)));
  }
}

TEST_CASE("a friend who is added to a short squad gets his game, though its formation was changed before") {
  const Mode& mode = default_setup().match.mode;
  const auto squad_of = [&](const std::string& names) {
    return fielded(team_of("name: Us\nkit: {shirt: red}\nplayers: [" + names + "]"), mode, game_files());
  };
  const Team six = squad_of("A, B, C, D, E, F");
  const Tactics kept = tactics_of(with_tactics(six, Tactics{.formation = "2-2-2"}, mode, game_files()), six);
  const Team seven = with_tactics(squad_of("A, B, C, D, E, F, G"), kept, mode, game_files());
  CHECK(seven.formation_id == "2-2-2");
  CHECK(std::ranges::none_of(std::span{seven.squad}.first(7), &Footballer::invented));
}

TEST_CASE("a team's mistakes are named with their lines") {
  const std::string start = "name: R\nkit: {shirt: red}\n";
  const std::vector<std::pair<std::string, const char*>> cases{
      {rovers(std::string(41, 'x')), "t.yaml:1: 'name' has 41 letters; it should have from 1 to 40"},
      {rovers() + "stlye: {}", "t.yaml:4: unknown key 'stlye'; did you mean 'style'?"},
      {rovers() + "stadium: kestral", "t.yaml:4: 'stadium' cannot be 'kestral'; did you mean 'kestrel'?"},
      {rovers() + "second_kit: {shirt: yelow}", "t.yaml:4: 'shirt' cannot be 'yelow'; did you mean 'yellow'?"},
      {rovers() + "second_kit: {shirt: '#f00'}", "t.yaml:4: '#f00' is not a colour"},
      {rovers() + "flag: {colours: {r: red}, rows: [rr, rw]}", "t.yaml:4: 'w' has no colour"},
      {rovers() + "flag: {colours: {r: red}, rows: [rr, r]}", "t.yaml:4: this row has 1 letters"},
      {start + "players: []", "t.yaml:3: there are 0 players; there should be from 1 to 40"},
      {start + "players: [A; B; C]", "t.yaml:3: 'A; B; C' would be one player"},
      {start + "players:\n  - A, B, C", "t.yaml:4: 'A, B, C' would be one player"},
      {start + "players:\n  - name:Gran", "t.yaml:4: put a space after the colon"},
      {start + "players: [{name: Gran role:keeper}]", "t.yaml:3: put a space after the colon"},
      {rovers("&Co United"), "t.yaml:1: text that starts with & must be in quotes"},
      {rovers("&Co"), "t.yaml:1: 'name' has no value; give one, in quotes if it starts with # or &"},
      {start + "players: [A, &B C]", "t.yaml:3: text that starts with & must be in quotes"},
      {start + "players: [“Smith, J”, B]", "t.yaml:3: a curly quote is opened and not closed"},
      {start + "players: [A, B, C, D, E, Ed\n  Flo, G, H, I, J, K]",
       "t.yaml:3: two lines would be read as one, 'Ed Flo'; end this one with a comma"},
      {start + "players:\n  - Gran\n    Ann\n  - Bo",
       "t.yaml:5: two lines would be read as one, 'Gran Ann'; begin this one with a dash"},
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
  std::string mode = read_text_file(game_files().find(FileKind::Mode, "cage")->path);
  mode.replace(mode.find("team_size: 3"), 12, "team_size: 4")
      .replace(mode.find("formation: 1-2"), 14, "formation: box");
  drop("modes/Fours.YML", mode);
  drop("St. Kilda.yaml", rovers("St Kilda") + "formations: {fours: BOX}");
  drop("weights/keen.yaml", "carrier: {shot: 12}");

  CHECK(Catalogue{}.problems().empty());
  CHECK(is_listed(FileKind::Team, "St. Kilda"));
  CHECK(!is_listed(FileKind::Weights, "St. Kilda"));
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

  const std::vector<std::string> problems = Catalogue{}.problems();
  REQUIRE(problems.size() == 2);
  CHECK(problems[1].ends_with(
      "bad.yaml:4: 2-3-1 is for 7 players with a keeper; classic needs 11 players with a keeper"));
  CHECK(!is_listed(FileKind::Team, "bad"));
  CHECK(!is_listed(FileKind::Mode, "my-arcade"));
  CHECK(is_listed(FileKind::Team, "my-reds"));
#ifndef _WIN32  // where every name is Unicode
  CHECK(is_listed(FileKind::Team, "caf_"));
#endif
  CHECK(all_teams().size() == 36);
  CHECK(load_setup({}).match.teams.home.name == "Reds");
}

TEST_CASE_FIXTURE(ScratchHome, "a file that was meant for the game, and that it would pass over, is a problem") {
  for (const char* harmless : {"teams/notes.txt", "teams/old/2019/rovers.yaml.txt", "backup/rovers.yaml"})
    drop(harmless, "Hello");
  for (const char* backup : {"teams/rovers.yaml~", "teams/rovers.yaml.bak"}) drop(backup, rovers());
  CHECK(Catalogue{}.problems().empty());
  for (const auto& [name, advice] : {std::pair{"teams/rovers.yaml.txt", "named rovers.yaml"},
                                     {"rovers.YAML.rtf", "named rovers.YAML"},
                                     {"teams/rovers.txt", "named rovers.yaml"},
                                     {"teams/rovers", "named rovers.yaml"},
                                     {"teams/park/rovers.yaml.txt", "named rovers.yaml"},
                                     {"Teams/rovers.yaml", "move this file to teams/"},
                                     {"team/rovers.yaml", "move this file to teams/"},
                                     {"tuning/ai.yaml", "a file of weights/"}}) {
    drop(name, rovers());
    if (std::filesystem::remove(user_data_folder() / "teams/rovers.yaml")) continue;  // to Windows, Teams is teams
    const std::vector<std::string> problems = Catalogue{}.problems();
    REQUIRE_MESSAGE(problems.size() == 1, std::string{name});
    CHECK(problems[0].starts_with((user_data_folder() / name).make_preferred().string() + ":1: "));
    CHECK(problems[0].ends_with(advice));
    std::filesystem::remove(user_data_folder() / name);
  }
}

#ifndef _WIN32  // it watches with inotify
TEST_CASE_FIXTURE(ScratchHome, "a catalogue opens each of the person's files once, and knows when it is out of date") {
  for (const char* name : {"a.yaml", "b.yaml", "c.yaml"}) drop(name, rovers(name));
  const int watcher = inotify_init1(IN_NONBLOCK);
  // Alike events in a row are reported as one, and closes keep them apart.
  REQUIRE(inotify_add_watch(watcher, (user_data_folder() / "b.yaml").c_str(), IN_OPEN | IN_CLOSE) >= 0);
  const Catalogue catalogue;
  CHECK(catalogue.problems().empty());
  CHECK(catalogue.teams()->size() == catalogue.files().of(FileKind::Team).size());
  CHECK(load_setup({.team = {"a", "b"}}, catalogue.files()).match.teams.away.name == "b.yaml");
  std::array<char, 4096> events{};
  CHECK(read(watcher, events.data(), events.size()) == 2 * sizeof(inotify_event));
  close(watcher);

  CHECK_FALSE(catalogue.files().outdated());
  drop("b.yaml", rovers("Renamed"));
  CHECK(catalogue.files().outdated());
}
#endif

TEST_CASE("a damaged file of any kind is understood, or refused with a line") {
  const AnyFileReader reader{game_files()};
  const auto read = [&](const std::string& bytes) {
    std::ignore = reader.read("damaged.yaml", Yaml::parse(decoded_text(bytes, "damaged.yaml"), "damaged.yaml"));
  };
  for (const char* file : {"data/teams/greece.yaml", "data/formations/4-4-2.yaml", "data/modes/cage.yaml",
                           "data/levels/hard.yaml", "data/drills/slide.yaml"}) {
    CHECK_MESSAGE(survives_damage(file, read), std::string{file});
  }
}

TEST_CASE("a team that is read and then written loses nothing, colour names included") {
  const std::function<void(const YamlNode&, const YamlNode&)> compare = [&](const YamlNode& was, const YamlNode& is) {
    CHECK(std::tie(is.kind, is.key, is.text) == std::tie(was.kind, was.key, was.text));
    REQUIRE(is.children.size() == was.children.size());
    for (std::size_t at = 0; at < was.children.size(); ++at) compare(was.children[at], is.children[at]);
  };
  for (const TeamFile& team : all_teams()) {
    const Yaml written = Yaml::parse(YamlValue{team.source.node()}.text(), "written.yaml");
    compare(team.source.node(), written.node());
    CHECK(read_team_file(written, team.team.id, game_files()).about == team.about);
  }
}

TEST_CASE("a short name that is left out is made of the letters that tell a team apart") {
  for (const auto& [name, short_name] :
       {std::pair{"The Dog & Duck", "DOG"}, {"F.C. Zoë", "ZOË"}, {"St. Jo's", "STJ"}, {"The", "THE"}, {"X", "X"}})
    CHECK(catalogue::short_name_for(name) == short_name);
}

}  // namespace toepoke::testing
