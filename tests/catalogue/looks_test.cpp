#include "catalogue/looks.hpp"

#include <set>

#include <doctest/doctest.h>

#include "catalogue/catalogue.hpp"
#include "core/file_error.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

Look look_of(const std::string& entry) {
  const std::string text = "name: Rovers\nkit: {shirt: red}\nplayers:\n  - " + entry;
  return catalogue::read_team_file(files::Yaml::parse(text, "t.yaml"), "t", game_files()).team.squad.front().look;
}

}  // namespace

TEST_CASE("a team file gives a footballer a gender, a build, headwear and glasses") {
  const Look look =
      look_of("{name: Ann, gender: woman, build: stocky, headwear: cap, headwear_colour: teal, glasses: shades}");
  CHECK(look.features == Features{Gender::Woman, Build::Stocky, Headwear::Cap, Glasses::Shades});
  CHECK(look.headwear_colour.value().mid == game_files().palette().cloth["teal"].mid);
}

TEST_CASE("a footballer who has a hairstyle and none of the newer keys looks as before they were added") {
  for (const std::string name : {"Ann", "Bo", "Cy", "Di", "Ed"})
    CHECK(look_of("{name: " + name + ", hairstyle: mop}").features == Features{});
}

TEST_CASE("a look that does not exist is refused with its line, and the nearest that does") {
  CHECK_THROWS_WITH_AS(look_of("{name: Ann, build: stokcy}"),
                       "t.yaml:4: 'build' cannot be 'stokcy'; did you mean 'stocky'?", FileError);
  for (const std::string key : {"gender", "headwear", "headwear_colour", "glasses"})
    CHECK_THROWS_WITH_AS(look_of("{name: Ann, " + key + ": zzz}"), doctest::Contains("'zzz'"), FileError);
}

TEST_CASE("footballers with only a name are women and men of every build, and always the same") {
  std::set<std::pair<Gender, Build>> seen;
  for (int number = 0; number < 60; ++number) {
    const std::string name = "Player " + std::to_string(number);
    const Features features = look_of(name).features;
    CHECK(look_of("{name: " + name + "}").features == features);
    seen.emplace(features.gender, features.build);
  }
  CHECK(seen.size() == gender_names.size() * build_names.size());
}

TEST_CASE("every team of the game's has women and men, and at least three builds") {
  for (const catalogue::TeamFile& file : all_teams()) {
    CAPTURE(file.team.id);
    std::multiset<Gender> genders;
    std::set<Build> builds;
    for (const Footballer& player : file.team.squad) {
      genders.insert(player.look.features.gender);
      builds.insert(player.look.features.build);
    }
    CHECK(std::min(genders.count(Gender::Woman), genders.count(Gender::Man)) >= 5);
    CHECK(builds.size() >= 3);
  }
}

}  // namespace toepoke::testing
