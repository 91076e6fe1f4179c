// Careers whose matches are all real. Each season is 255 of them, so these are in the long series.
#include <doctest/doctest.h>

#include "lab/batch.hpp"
#include "lab/career_weeks.hpp"
#include "support/bots.hpp"
#include "support/quick_career.hpp"

namespace toepoke::testing {

TEST_CASE("career: the competent passer, at the usual level, goes up within two seasons" *
          doctest::test_suite("long")) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    career::World world = new_world(seed);
    while (world.season <= 2 && world.division_of(our_club) == career::division_count - 1) {
      while (!world.season_is_over()) {
        if (const auto tie = world.tie_of(our_club, world.week)) {
          GameSetup setup = career::setup_for(world, *tie, career::PlayedBy::People, game_files());
          setup.seats.push_back({world.people_in(*tie).home ? Side::Home : Side::Away});
          Game game{std::make_shared<const GameSetup>(setup), world.seed_for(*tie)};
          play_out(game, competent_passer());
          career::record(world, *tie, saves::report_of(game));
        }
        lab::play_week(world, lab::core_count(), game_files());
      }
      MESSAGE("seed ", seed, ", season ", world.season, ": place ", world.place_of(our_club), " with ",
              world.table(3)[world.place_of(our_club) - 1].points(), " points");
      career::end_season(world, game_files());
    }
    CHECK(world.division_of(our_club) == career::division_count - 2);
  }
}

}  // namespace toepoke::testing
