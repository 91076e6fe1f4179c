#include <set>

#include <doctest/doctest.h>

#include "catalogue/data_files.hpp"
#include "catalogue/match_options.hpp"
#include "catalogue/modifier_file.hpp"
#include "catalogue/tactics.hpp"
#include "core/file_error.hpp"
#include "support/damage.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

GameSetup with(const std::vector<std::string>& modifiers, const std::string& mode = "arcade") {
  return load_setup({.mode = mode, .modifiers = modifiers}, game_files());
}

Modifier modifier_of(const std::string& text) {
  return read_modifier(files::Yaml::parse(text, "mine.yaml"), "mine", game_files());
}

}  // namespace

TEST_CASE("modifiers multiply, once each and in any order, for both sides and for people") {
  const double usual = with({}).match.surface.gravity;
  const double light = with({"beach_ball"}).match.surface.gravity;
  const double moon = with({"low_gravity"}).match.surface.gravity;
  CHECK(moon < light);
  CHECK(light < usual);
  CHECK(with({"beach_ball", "BEACH_BALL"}).match.surface.gravity == light);
  CHECK(with({"beach_ball", "pinball"}).match.surface.bounce == with({"pinball", "beach_ball"}).match.surface.bounce);
  CHECK(with({"beach_ball", "ice_rink"}).match.surface.slow_roll ==
        doctest::Approx(with({}).match.surface.slow_roll * 1.2 * 0.6));

  const GameSetup fast = with({"turbo"});
  for (const Side side : both_sides) {
    CHECK(fast.match.player_tuning[side].movement.run_speed == doctest::Approx(13.3));
    CHECK(fast.peoples_skills[side].craft.pass_arrival == fast.cpu_skills[side].craft.pass_arrival);
  }
}

TEST_CASE("all of them at once leave every tunable within its range") {
  const std::vector<std::string_view> ids = game_files().ids(FileKind::Modifier);
  for (const Tunable& tunable : all_tunables(with({ids.begin(), ids.end()}))) {
    CHECK_MESSAGE((tunable.value >= tunable.lowest && tunable.value <= tunable.highest), tunable.path);
  }
}

TEST_CASE("with no keepers, the man who was in goal is a defender, in any formation") {
  const MatchSetup match = with({"no_keepers"}, "classic").match;
  CHECK_FALSE(match.mode.keepers);
  CHECK(match.mode.room_on_a_side() == 11);
  const Team changed = with_tactics(match.teams.home, Tactics{.formation = "3-5-2"}, match.mode, game_files());
  CHECK(changed.formation_id == "3-5-2");
  for (const Team& team : {match.teams.away, changed}) CHECK(team.formation.front().role == Role::Defender);
}

TEST_CASE("there are at least eight, each with a flag and a sound that no other has") {
  std::set<std::string> sounds;
  std::vector<Flag> flags;
  for (const DataFile& file : game_files().of(FileKind::Modifier)) {
    const ModifierShow show = read_modifier(game_files().read(file.path), file.id, game_files()).show;
    std::set<std::string> its{show.sounds.begin(), show.sounds.end()};
    its.erase("");
    CHECK_FALSE(its.empty());
    for (const std::string& sound : its) CHECK_MESSAGE(sounds.insert(sound).second, sound);
    REQUIRE(show.flag);
    CHECK(std::ranges::count(flags, show.flag->rows, &Flag::rows) == 0);
    flags.push_back(*show.flag);
  }
  CHECK(flags.size() >= 8);
}

TEST_CASE("a slip in a modifier is named, and no damage to one crashes") {
  CHECK_THROWS_WITH_AS(modifier_of("name: Mine\nscale: {ball: {gravty: 2}}"),
                       doctest::Contains("did you mean 'gravity'"), FileError);
  CHECK_THROWS_WITH_AS(modifier_of("name: Mine\nscale: {ball: {gravity: 17}}"), doctest::Contains("0.1 to 10"),
                       FileError);
  CHECK_THROWS_WITH_AS(modifier_of("name: Mine\nsounds: {goal: boink}"), doctest::Contains("did you mean 'boing'"),
                       FileError);
  CHECK(survives_damage("data/modifiers/beach_ball.yaml", modifier_of));
}

}  // namespace toepoke::testing
