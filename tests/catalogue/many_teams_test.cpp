#include <thread>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "catalogue/catalogue.hpp"
#include "catalogue/team_groups.hpp"
#include "platform/user_files.hpp"
#include "support/rovers.hpp"
#include "support/scratch.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;
using Kind = TeamGroup::Kind;
using Ids = std::vector<std::string>;

void drop(const std::string& name, const std::string& text) {
  platform::save_file(platform::user_data_folder() / name, text);
}

void wait_for_the_rest(Catalogue& catalogue) {
  while (catalogue.teams_unread() > 0 && !catalogue.take_the_rest()) std::this_thread::yield();
}

}  // namespace

TEST_CASE_FIXTURE(ScratchHome, "a great many teams come in the background, and only those that change are read again") {
  constexpr int many = 100;
  drop("formations/wide.yaml",
       "spots: [{role: defender, place: [0, 0]}, {role: striker, place: [1, 1]}, {role: striker, place: [1, -1]}]");
  for (int team = 0; team < many; ++team) drop(fmt::format("teams/t{:03}.yaml", team), rovers());
  drop("teams/wingers.yaml", rovers() + "formations: {cage: wide}");
  drop("teams/zbad.yaml", "name: Bad");

  Catalogue first;
  const std::size_t files = first.files().of(FileKind::Team).size();
  CHECK(first.teams_unread() > 0);
  CHECK(first.teams()->size() + first.teams_unread() == files);
  CHECK(first.offers(FileKind::Team, "wingers"));
  CHECK_FALSE(first.offers(FileKind::Team, "zbad"));
  wait_for_the_rest(first);
  CHECK(first.teams()->size() == files - 1);
  CHECK(first.problems().size() == 1);

  drop("teams/t099.yaml", rovers("Aardvarks"));
  platform::delete_file(platform::user_data_folder() / "formations/wide.yaml");
  const Catalogue second{&first};
  CHECK(second.teams_unread() == 0);
  CHECK(second.teams()->front().name == "Aardvarks");
  CHECK_FALSE(second.offers(FileKind::Team, "wingers"));
}

TEST_CASE_FIXTURE(ScratchHome, "teams are grouped by country, league and folder, and found by any part of those") {
  drop("teams/a.yaml", rovers("Śląsk Zoë") + "country: Poland\nleague: Division 1");
  drop("teams/1996/a.yaml", rovers("Ayr") + "country: Scotland\nleague: Division 1");
  drop("teams/modes/b.yaml", rovers("Brechin") + "country: SCOTLAND\nleague: Division 2");
  const TeamList teams = Catalogue{}.teams();
  const auto ids = [&](const TeamGroup& group, const TeamIds& favourites = {}) {
    Ids found;
    for (const TeamSummary* team : members_of(group, *teams, favourites)) found.push_back(team->id);
    return found;
  };
  using Groups = std::vector<std::pair<TeamGroup, int>>;
  CHECK(groups_among(*teams, Kind::Country) ==
        Groups{{{Kind::Country, "Poland"}, 1}, {{Kind::Country, "Scotland"}, 2}});
  CHECK(groups_among(*teams, Kind::League).size() == 3);
  CHECK(ids({Kind::League, "Scotland Division 1"}) == Ids{"1996-a"});
  CHECK(ids({Kind::Folder, "modes"}) == Ids{"b"});
  CHECK(ids({Kind::Yours}, {"a"}) == Ids{"a", "1996-a", "b"});
  CHECK(ids({Kind::Favourites}, {"brazil", "gone"}) == Ids{"brazil"});
  CHECK(ids({Kind::Search, "zoe sla"}) == Ids{"a"});
  CHECK(ids({Kind::Search, "SCOT 2"}) == Ids{"b"});
}

}  // namespace toepoke::testing
