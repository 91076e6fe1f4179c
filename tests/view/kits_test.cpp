#include <doctest/doctest.h>

#include "core/random.hpp"
#include "match/strip.hpp"
#include "support/trial.hpp"
#include "view/conditions.hpp"
#include "view/fixture.hpp"
#include "view/kits/kit_choice.hpp"
#include "view/paint/colours.hpp"

namespace toepoke {
namespace {

using namespace catalogue;
using namespace view;

using testing::Fixture;

Kit flat(Colour colour) { return all_in({colour, colour, colour}); }

double least_contrast(const Kit& a, const Kit& b) {
  double least = contrast(a, b, Vision::Full);
  for (const Vision vision : all_visions) least = at_most(least, contrast(a, b, vision));
  return least;
}

// The first thing that is too close to another, or nothing.
std::string clash_in(const Strips& strips, Colour ground) {
  const std::array people{strips.outfield.home, strips.outfield.away, strips.keepers.home, strips.keepers.away,
                          strips.referee};
  const std::array<std::string, 5> names{"hosts", "visitors", "hosts' keeper", "visitors' keeper", "referee"};
  if (least_contrast(people[0], people[1]) < 24) return "the two sides";
  if (least_contrast(all_in(strips.ball), flat(ground)) < 12) return "ball and ground";
  for (std::size_t one = 0; one < people.size(); ++one) {
    if (least_contrast(people.at(one), all_in(strips.ball)) < 12) return "ball and " + names.at(one);
    for (std::size_t another = 0; another < one; ++another) {
      if (least_contrast(people.at(one), people.at(another)) < 15) return names.at(one) + " and " + names.at(another);
    }
  }
  return "";
}

Colour ground_of(const std::string& surface, Venue venue = Venue::Stadium) {
  return load_conditions(surface).floor_of(venue)[2];
}

bool same_shirt(const Kit& a, const Kit& b) { return a.pattern == b.pattern && a.shirt.mid == b.shirt.mid; }

}  // namespace

TEST_CASE("each kind of vision confuses the colours that it is known to, and full vision none of them") {
  const auto confuses = [](Vision vision, unsigned one, unsigned another) {
    const auto apart = [&](Vision eyes) { return distance(seen_with(eyes, rgb(one)), seen_with(eyes, rgb(another))); };
    return apart(vision) < 12 && apart(Vision::Full) > 40;
  };
  CHECK(confuses(Vision::Greyscale, 0xf0343c, 0x2f74f4));     // red and blue
  CHECK(confuses(Vision::Protanopia, 0xe03020, 0x506410));    // red and dark green
  CHECK(confuses(Vision::Deuteranopia, 0xe03020, 0x689020));  // red and green
  CHECK(confuses(Vision::Tritanopia, 0x2080e0, 0x109098));    // blue and teal
  CHECK(seen_with(Vision::Full, rgb(0x777777)).x == doctest::Approx(50).epsilon(0.01));
}

TEST_CASE_FIXTURE(Fixture, "in every pairing of shipped teams, on every ground, everybody and the ball stay apart") {
  std::vector<Team> all;
  for (const auto& [id, path, own, folder] : testing::game_files().of(FileKind::Team)) all.push_back(team(id));
  REQUIRE(all.size() >= 2);
  for (const auto& [surface, path, own, folder] : testing::game_files().of(FileKind::Surface)) {
    for (const Venue venue : {Venue::Stadium, Venue::Street}) {
      const Colour ground = ground_of(surface, venue);
      for (const Team& hosts : all) {
        for (const Team& visitors : all) {
          const Strips strips = choose_strips({hosts, visitors}, ground);
          INFO(hosts.id, " v ", visitors.id, " on ", surface);
          CHECK(clash_in(strips, ground) == "");
          CHECK(same_shirt(strips.outfield.home, hosts.kit));
        }
      }
    }
  }
}

TEST_CASE("any two teams stay apart, whatever their colours, and so does a team that plays itself") {
  Random random{1};
  const auto any_cloth = [&] { return flat(rgb(static_cast<unsigned>(random.next()))).shirt; };
  const auto any_kit = [&] {
    if (random.chance(0.3)) return all_in(any_cloth());
    const auto pattern = static_cast<Pattern>(random.below(pattern_names.size()));
    return Kit{pattern, any_cloth(), any_cloth(), any_cloth(), any_cloth(), any_cloth(), any_cloth()};
  };
  const std::array grounds{ground_of("dry"), ground_of("frozen"), ground_of("wet", Venue::Street)};
  for (int pairing = 0; pairing < 3000; ++pairing) {
    const Team hosts{.kit = any_kit(), .keeper_kit = any_kit()};
    const Team visitors = pairing % 2 == 0 ? hosts : Team{.kit = any_kit(), .keeper_kit = any_kit()};
    const Colour ground = grounds.at(pairing % grounds.size());
    CAPTURE(pairing);
    REQUIRE(clash_in(choose_strips({hosts, visitors}, ground), ground) == "");
  }
}

TEST_CASE_FIXTURE(Fixture, "nobody changes kit without need, and visitors try their second kit before a spare") {
  const Strips usual = choose_strips(teams, ground_of("dry"));
  CHECK(contrast(usual.outfield.home, teams.home.kit, Vision::Full) == 0);
  CHECK(contrast(usual.outfield.away, teams.away.kit, Vision::Full) == 0);
  CHECK(usual.ball.mid == colours::white);

  const Strips derby = choose_strips({teams.away, teams.away}, ground_of("dry"));
  CHECK(same_shirt(derby.outfield.away, *teams.away.second_kit));
}

TEST_CASE_FIXTURE(Fixture, "other shorts do not make up for the same shirt") {
  teams.away = teams.home = {.kit = all_in(colours::red), .keeper_kit = all_in(colours::gold)};
  teams.away.kit.shorts = teams.away.kit.socks = colours::steel;
  CHECK(choose_strips(teams, ground_of("dry")).outfield.away.shirt.mid != colours::red.mid);
}

TEST_CASE_FIXTURE(Fixture, "snow gets a coloured ball") {
  CHECK(choose_strips(teams, ground_of("frozen")).ball.mid != colours::white);
}

}  // namespace toepoke
