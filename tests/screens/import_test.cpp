#include <doctest/doctest.h>

#include "platform/user_files.hpp"
#include "screens/sitting.hpp"
#include "screens/teams/import_screens.hpp"
#include "support/foreign_files.hpp"

namespace toepoke::testing {

TEST_CASE_FIXTURE(Sitting, "one pad finds a file in a folder and imports it, and a bad one is refused with its cause") {
  const std::filesystem::path folder = home.path() / "fetched";
  platform::save_file(folder / "swos" / "TEAM.033", swos_teams({{"TOP CITY"}, {"LOW TOWN", 1, 3, 6}}));
  platform::save_file(folder / "CUT.TAC", "T442");
  platform::save_file(folder / "holiday.png", "");
  console.screens.open(screens::import_screen(console, folder));
  CHECK_FALSE(shows("holiday"));
  press("a");
  CHECK(shows("CUT.TAC: it is cut short"));

  for (const char* button : {"down", "a", "a", "down"}) press(button);
  REQUIRE(screen() == "imported");
  CHECK(shows("2 of 2 new"));
  CHECK(shows("Invented: 4-3-3 in place of 4-2-4"));
  CHECK(console.catalogue().offers(catalogue::FileKind::Team, "low_town"));

  for (const char* button : {"b", "a"}) press(button);
  CHECK(shows("Already here"));
}

}  // namespace toepoke::testing
