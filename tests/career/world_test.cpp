// A career's rules, over many seasons, with matches that are settled by dice.
#include <set>

#include <doctest/doctest.h>

#include "career/growth.hpp"
#include "career/money.hpp"
#include "support/quick_career.hpp"

namespace toepoke::testing {
namespace {

using namespace career;

double strength_of(const World& world, int division) {
  double sum = 0;
  for (const int club : world.contests[division].clubs) sum += world.clubs[club].strength();
  return sum / division_size;
}

double strength_of(const World& world) {
  double sum = 0;
  for (int division = 0; division < division_count; ++division) sum += strength_of(world, division);
  return sum / division_count;
}

int money_in(const World& world) {
  int sum = 0;
  for (const Club& club : world.clubs) sum += club.money;
  return sum;
}

int worth_of(const Club& club) {
  int sum = club.money;
  for (const Pro& pro : club.squad) sum += value_of(pro, club);
  return sum;
}

void check_is_playable(const Club& club) {
  CAPTURE(club.id);
  CHECK(std::ssize(club.squad) >= squad_sizes_of(club).fewest);
  for (const Spot& spot : club.formation) CHECK(club.players_for(spot.role) >= club.spots_for(spot.role));
  CHECK(std::abs(club.money) < 15'000);
}

bool is_in_the_paper(const World& world, std::string_view words) {
  return std::ranges::any_of(world.back_page, [&](const Story& story) {
    return (story.headline + ' ' + story.text).find(words) != std::string::npos;
  });
}

}  // namespace

TEST_CASE("over 30 seasons the world keeps its level, its order and its squads, and the title goes round") {
  for (const std::uint64_t seed : {1, 2, 3}) {
    World world = new_world(seed, false);
    const double at_first = strength_of(world);
    std::set<int> champions;
    for (int season = 0; season < 30; ++season) {
      roll_until_week(world);
      CAPTURE(world.season);
      CHECK(strength_of(world) == doctest::Approx(at_first).epsilon(0.1));
      for (int division = 1; division < division_count; ++division)
        CHECK(strength_of(world, division) < strength_of(world, division - 1));
      champions.insert(world.table(0).front().team);
      end_season(world, game_files());
      for (const Club& club : world.clubs) check_is_playable(club);
    }
    CHECK(champions.size() >= 5);
  }
}

TEST_CASE("a club that people never touch stays playable in every mode, however it fares") {
  for (const char* mode : {"cage", "classic"}) {
    World world = new_world(4, true, {.mode = mode});
    for (int season = 0; season < 18; ++season) {
      roll_until_week(world);
      end_season(world, game_files());
      check_is_playable(world.clubs[our_club]);
    }
    CHECK(setup_for(world, world.tie_of(our_club, 0).value(), PlayedBy::People, game_files()).match.mode.id == mode);
  }
}

TEST_CASE("no run of buying and selling makes money, for a club or for the world") {
  int deals = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    World world = new_world(seed);
    roll_until_week(world, halfway);
    Club& ours = world.clubs[our_club];
    Random random{seed};
    // Even if the window could be opened again and again, with the same players bought and sold.
    for (int window = 0; window < 6; ++window, ++world.season) {
      close_window(world);
      open_window(world);
      for (int tries = 0; tries < 20 && !world.deals.empty(); ++tries) {
        const Deal deal = random.one_of(world.deals);
        if (obstacle_to(world, deal)) continue;
        const int value = value_of(*world.clubs[deal.from].find(deal.player), ours);
        const auto [in_the_world, worth] = std::pair{money_in(world), worth_of(ours)};
        do_deal(world, deal);
        ++deals;
        CHECK(money_in(world) < in_the_world);
        // What a sale can gain on a player's value is less than any purchase loses.
        CHECK(worth_of(ours) - worth <= (deal.to == our_club ? -0.15 : 0.05) * value);
      }
    }
  }
  CHECK(deals > 40);
}

TEST_CASE("two go up and two go down, a debt costs the best player, and the career goes on") {
  World world = new_world(5);
  roll_until_week(world);
  const std::vector<Standing> second = world.table(1);
  Club& ours = world.clubs[our_club];
  ours.money = -5000;
  const FootballerId best = std::ranges::max(ours.squad, {}, [&](const Pro& pro) { return value_of(pro, ours); }).id;
  end_season(world, game_files());
  for (int place = 0; place < division_size; ++place)
    CHECK(world.division_of(second[place].team) == 1 - (place < 2 ? 1 : 0) + (place >= 6 ? 1 : 0));
  CHECK(ours.money == 0);
  CHECK_FALSE(ours.find(best));
  CHECK(is_in_the_paper(world, "is sold abroad"));
  CHECK(world.window_is_open);
}

TEST_CASE("the young learn most by playing and most in what they do, and the old decline and retire") {
  const Pro young{.role = Role::Striker, .skills = {400, 400, 400, 400, 400, 400, 400, 400}, .age = 18, .talent = 550};
  const auto after_a_season = [&](const Performance* played) {
    Pro pro = young;
    for (int match = 0; match < 16; ++match) learn(pro, played, 0);
    return pro;
  };
  const Performance scoring{.share = 100, .goals = 1, .shots = 3};
  const Performance tackling{.share = 100, .tackles = 5};
  CHECK(after_a_season(&scoring).ability() > after_a_season(nullptr).ability() + 1.5);
  CHECK(after_a_season(&scoring).ratings().shooting > after_a_season(&tackling).ratings().shooting + 0.04);
  CHECK(trait_for(after_a_season(&tackling)) == Trait::HardMan);

  Pro old = young;
  old.age = 29;
  Random random{1};
  while (!grow_older(old, random)) REQUIRE(old.age < 40);
  CHECK(old.age >= 33);
  CHECK(old.ability() < young.ability() - 5);
}

TEST_CASE("the back page leads with what really happened to people's club, in whatever order the ties came in") {
  const auto after = [](bool backwards) {
    World world = new_world(6);
    world.clubs[our_club].rival = our_club;
    std::vector<Tie> ties = world.due();
    if (backwards) std::ranges::reverse(ties);
    for (const Tie tie : ties) {
      MatchReport report = settled_by_dice(world, tie);
      if (tie == world.tie_of(our_club, 0)) {
        const Side side = world.people_in(tie).home ? Side::Home : Side::Away;
        report.result.goals = {};
        report.result.goals[side] = report.performances[side].back().goals = 9;
      }
      record(world, tie, report);
    }
    end_week(world);
    return world;
  };
  const World world = after(false);
  const Pro& hero = *std::ranges::max_element(world.clubs[our_club].squad, {}, &Pro::goals);
  CHECK(world.back_page.front().headline.find(hero.name) != std::string::npos);
  CHECK(is_in_the_paper(world, hero.name + " got 9"));
  CHECK(std::ranges::equal(world.back_page, after(true).back_page, {}, &Story::text, &Story::text));
}

TEST_CASE("a club can be taken over in a window, where it gets its own list, but not with the title in sight") {
  World world = new_world(7);
  roll_until_week(world, halfway);
  REQUIRE(can_hand_over(world));
  hand_over(world, our_club - 1);
  CHECK(std::ranges::count(world.deals, our_club - 1, &Deal::to) > 0);
  roll_until_week(world);
  CHECK_FALSE(can_hand_over(world));
}

TEST_CASE("another level is suggested only after a run of one-sided results") {
  const auto after = [](std::initializer_list<int> margins) {
    World world;
    for (const int margin : margins) note_margin(world, margin);
    return level_to_suggest(world);
  };
  CHECK(after({-1, 3, 2, 4, 3}) == 1);
  CHECK(after({-2, -3, -1, -4}) == -1);
  CHECK(after({9, 9, 9}) == 0);
  CHECK(after({9, 0, 9, 9}) == 0);
  CHECK(after({1, 1, 2, 1}) == 0);
}

TEST_CASE("any teams can make up the world, in order of strength, and a ground grows with its upgrades") {
  World world = found_world({}, {}, all_teams(), 1, game_files());
  const auto division_of = [&](const char* id) {
    return world.division_of(static_cast<int>(std::ranges::find(world.clubs, id, &Club::id) - world.clubs.begin()));
  };
  CHECK(division_of("brazil") == 0);
  const Tie tie = world.due().back();
  Club& hosts = world.clubs[world.clubs_in(tie).home];
  hosts.money = 9999;
  std::set<std::string> grounds;
  for (;; build(hosts, Upgrade::Ground)) {
    grounds.insert(setup_for(world, tie, PlayedBy::Cpu, game_files()).match.teams.home.stadium);
    if (obstacle_to(hosts, Upgrade::Ground)) break;
  }
  CHECK(grounds.size() == 4);
  CHECK(grounds.contains("molehill"));
}

}  // namespace toepoke::testing
