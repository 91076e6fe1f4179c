#include "imports/import.hpp"

#include <doctest/doctest.h>

#include "catalogue/formation_file.hpp"
#include "catalogue/team_file.hpp"
#include "core/file_error.hpp"
#include "core/random.hpp"
#include "files/text_file.hpp"
#include "platform/user_files.hpp"
#include "support/foreign_files.hpp"
#include "support/scratch.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace imports;

catalogue::TeamFile read_back(const Import& converted) {
  return catalogue::read_team_file(files::Yaml::parse(converted.yaml, "imported.yaml"), "imported", game_files());
}

Team fielded_in_classic(const Import& converted) {
  return catalogue::fielded(read_back(converted), default_setup("classic").match.mode, game_files());
}

void check_is_refused(const std::string& bytes, const char* file, const char* cause) {
  CHECK_THROWS_WITH_AS(convert(bytes, file, game_files()), doctest::Contains(cause), FileError);
}

}  // namespace

TEST_CASE("a SWOS team keeps its name, country, kits, looks and starting eleven") {
  const std::vector<Import> all = convert(swos_teams({{"LOCH ATHLETIC", 4, 1, 5}}), "TEAM.033", game_files());
  REQUIRE(all.size() == 1);
  CHECK(all.front().invented.empty());
  const catalogue::TeamFile file = read_back(all.front());
  CHECK(file.team.name == "Loch Athletic");
  CHECK(file.country == "Scotland");
  CHECK(file.league == "Division 2");

  const Team team = fielded_in_classic(all.front());
  const assets::Palette& palette = game_files().palette();
  CHECK(team.kit.pattern == Pattern::Stripes);
  CHECK(team.kit.shirt.mid == palette.cloth["red"].mid);
  CHECK(team.second_kit->sleeves.mid == palette.cloth["blue"].mid);
  CHECK(team.formation_id == "4-3-3");
  for (int slot = 0; slot < max_team_size; ++slot) {
    CHECK(team.squad[slot].name == std::string{"Slot"} + static_cast<char>('a' + slot));
    CHECK(team.squad[slot].number == slot + 1);
  }
  CHECK(team.squad[1].look.hair.mid == palette.hair["blond"].mid);
  CHECK(team.squad[2].look.skin.mid == palette.skin["deep"].mid);
}

TEST_CASE("the wingers of a five-man midfield stay on their wings") {
  const Team team = fielded_in_classic(convert(swos_teams({{"A", 4, 0, 2}}), "TEAM.033", game_files()).at(0));
  REQUIRE(team.formation_id == "4-2-3-1");
  const auto across = [&](const char* name) {
    return team.formation.at(std::ranges::find(team.squad, name, &Footballer::name) - team.squad.begin()).place.y;
  };
  CHECK(across("Slotf") < -0.7);
  CHECK(across("Slotj") > 0.7);
}

TEST_CASE("better teams are rated higher, keepers by their price, and only a player who stands out is a star") {
  const std::vector<Import> all = convert(swos_teams({{"PORT CITY", 5}, {"PORT UNITED", 1}}), "TEAM.033", game_files());
  const Team good = fielded_in_classic(all.at(0));
  const Team poor = fielded_in_classic(all.at(1));
  CHECK(overall(good) > overall(poor) + 0.5);
  CHECK(good.squad[0].ratings.keeping > poor.squad[0].ratings.keeping + 0.5);
  CHECK(good.squad[10].trait != Trait::None);
  CHECK(std::ranges::count(good.squad, Trait::None, &Footballer::trait) == 15);
  CHECK(good.short_name == "POR");
  CHECK(poor.short_name == "POU");
}

TEST_CASE("a YSoccer team comes through its traps, and what was invented is said") {
  const Import converted = convert("\xef\xbb\xbf" + ysoccer_team(), "team.azur.json", game_files()).at(0);
  const Team team = read_back(converted).team;
  CHECK(team.name == "Étoile D'Azur");
  CHECK(team.kit.pattern == Pattern::Checks);
  CHECK(team.squad[0].name == "Keeper 1");
  CHECK(team.squad[1].name == "O'Hara");
  CHECK(team.squad[1].look.hairstyle == "curls");
  CHECK(team.squad[2].name == "Null");
  CHECK(team.squad[2].number != team.squad[1].number);
  CHECK(team.squad[2].ratings.tackling >= team.squad[1].ratings.tackling);  // as good as the rest, and not hopeless
  CHECK(team.squad[3].name == "# Yes: [no]");
  CHECK(converted.invented == std::vector<std::string>{"4-4-2 in place of Sweep",
                                                       "a plain shirt in place of a pattern that the game lacks",
                                                       "names for 1 player", "numbers for 1 player",
                                                       "ratings for 3 players", "7 more to make eleven"});
}

TEST_CASE("a SWOS tactic becomes a formation for eleven, with its right on the right") {
  const Import converted = convert(swos_tactic(), "wall.tac", game_files()).at(0);
  CHECK(converted.name == "Wall");
  const Formation formation = catalogue::read_formation(files::Yaml::parse(converted.yaml, "wall.yaml"));
  CHECK(catalogue::suits(formation, default_setup("classic").match.mode));
  CHECK(std::ranges::count(formation, Role::Defender, &Spot::role) == 3);
  CHECK(std::ranges::count(formation, Role::Striker, &Spot::role) == 3);
  CHECK(formation[2].place == Vec2{-1, 0});
  CHECK(formation[4].place.y == -1);
}

TEST_CASE("a file is known by what is in it when its name does not say") {
  for (const std::string& bytes : {swos_teams({{"A"}}), swos_tactic(), ysoccer_team()})
    CHECK(convert(bytes, "download", game_files()).size() == 1);
}

TEST_CASE("a cut, foreign or damaged file is refused with its cause") {
  const std::string teams = swos_teams({{"A"}, {"B"}});
  check_is_refused(teams.substr(0, 1000), "TEAM.001",
                   "it is cut short, or is no SWOS team file; it says that it has 2 teams");
  check_is_refused("", "TEAM.001", "there are no SWOS teams in it");
  check_is_refused(std::string{teams}.replace(2 + 684 + 27, 1, 1, char{32}), "TEAM.001",
                   "team 2 is damaged: its kit's colour is 32");
  check_is_refused(std::string{teams}.replace(2 + 60, 1, "\x01"), "TEAM.001", "its line-up has one player twice");
  check_is_refused(swos_tactic().substr(0, 300), "A.TAC", "one has 370 bytes, and it has 300");
  check_is_refused(ysoccer_team().substr(0, 300), "a.json", "it is cut short or is not JSON");
  check_is_refused(R"({"name": "left-pad", "version": "1"})", "package.json", "it is no YSoccer team");
  check_is_refused(std::string(100'000, '['), "a.json", "nested too deeply");
  check_is_refused("\x89PNG\r\n", "crest.png", "it is not a SWOS TEAM.nnn or .TAC file, or a YSoccer team's JSON");
}

TEST_CASE("seeded damage to each format gives a team or an error that names the file") {
  Random random{1};
  for (const auto& [sound, file] :
       {std::pair{swos_teams({{"LOCH ATHLETIC"}}), "TEAM.001"}, {swos_tactic(), "A.TAC"}, {ysoccer_team(), "a.json"}}) {
    int read = 0;
    for (int trial = 0; trial < 200; ++trial) {
      std::string bytes = sound;
      for (int slips = 1 + random.below(4); slips > 0; --slips)
        bytes[random.below(static_cast<int>(bytes.size()))] = static_cast<char>(random.below(256));
      try {
        read += static_cast<int>(convert(bytes, file, game_files()).size());
      } catch (const FileError& error) {
        // Not ", as NAME", which would be a file of our own making that the game cannot read.
        CHECK_MESSAGE(std::string{error.what()}.starts_with(std::string{file} + ":"), error.what());
      }
    }
    CHECK(read > 0);
  }
}

TEST_CASE_FIXTURE(ScratchHome, "an import never replaces a file, and the same one twice makes no copy") {
  const Import converted = convert(swos_teams({{"../ST. JO'S"}}), "TEAM.001", game_files()).at(0);
  const std::filesystem::path mine = platform::user_data_folder() / "teams" / "st_jos.yaml";
  platform::save_file(mine, "typed by hand");
  const Saved first = save(converted);
  CHECK(first.path == mine.parent_path() / "st_jos-2.yaml");
  CHECK_FALSE(first.was_there);
  CHECK(files::read_bytes(mine) == "typed by hand");
  const Saved again = save(converted);
  CHECK(again.was_there);
  CHECK(again.path == first.path);
}

}  // namespace toepoke::testing
