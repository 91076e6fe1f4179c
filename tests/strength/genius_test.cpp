#include "strength/series.hpp"

namespace toepoke::testing {

TEST_CASE("genius: takes at least 70% of the points from legend" * long_series()) {
  for (const std::string mode : {"arcade", "classic"})
    CHECK(share(mode + ": genius v legend", play(fixture(mode, "genius", "legend"), 200)) >= 0.7);
}

TEST_CASE("genius: concedes no more than legend does to the competent passer" * long_series()) {
  const auto conceded_by = [](const std::string& level) {
    GameSetup setup = fixture("arcade", "normal", level);
    setup.seats.push_back({Side::Home});
    const Series series = play(setup, 100, &competent_passer());
    share("competent passer v " + level, series);
    return series.goals.home;
  };
  CHECK(conceded_by("genius") <= conceded_by("legend"));
}

}  // namespace toepoke::testing
