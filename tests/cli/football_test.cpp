// The football report, on a few matches. Goals are too rare for so few, so `docs/figures.md` has the whole of it.
#include <doctest/doctest.h>

#include "files/locations.hpp"
#include "support/process.hpp"

namespace toepoke::testing {
namespace {

std::string report_on(const std::string& mode) {
  const ScratchHome home;
  const std::string trace = home.path() / "trace";
  REQUIRE(Process{{built("toepoke"), "sim", "--mode", mode, "--matches", "12", "--trace", trace}}.finish().status == 0);
  return Process{{"python3", files::game_root() / "scripts/football_report.py", trace}}.finish().out;
}

std::string row_of(const std::string& report, const std::string& name) {
  const std::size_t start = report.find('\n' + name);
  REQUIRE_MESSAGE(start != std::string::npos, name, " is not in\n", report);
  return report.substr(start + 1, report.find('\n', start + 1) - start - 1);
}

}  // namespace

TEST_CASE("a dozen matches have the tempo, passing and range of shots of the bands, and every way of making a shot") {
  for (const std::string mode : {"classic", "arcade"}) {
    const std::string report = report_on(mode);
    for (const char* figure :
         {"shots a match", "shots from 10 to 20 m", "shots from over 25 m", "passes completed", "passes forward",
          "passes played first time", "carries of over 15 m", "outfielders over 9 m/s", "longest stuck ball"}) {
      const std::string row = row_of(report, figure);
      CHECK_MESSAGE(!row.ends_with("OUTSIDE"), mode, ": ", row);
    }
    for (const char* way : {"cross", "cut-back", "through ball", "solo run", "rebound", "pass in front"})
      CHECK_FALSE(row_of(report, way).empty());
  }
}

}  // namespace toepoke::testing
