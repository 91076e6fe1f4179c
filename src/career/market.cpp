#include "career/market.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "career/money.hpp"
#include "career/news.hpp"
#include "competition/selection.hpp"

namespace toepoke::career {
namespace {

// Per cent of a player's value.
constexpr int asked_for_a_reserve = 120;
constexpr int asked_for_a_regular = 150;
constexpr int least_offered = 100;
constexpr int most_offered = 115;
static_assert(most_offered < asked_for_a_reserve);

constexpr int agents_share = 10;
constexpr int shortest_list = 5;
constexpr int most_offers = 2;
constexpr int most_signings = 2;  // by the CPU, in one window

bool is_a_regular(const Pro& pro, const Club& club) { return gain_from(pro, club) >= 0; }

// With an eye to the seasons ahead.
double appeal_of(const Pro& pro, const Club& club) {
  return gain_from(pro, club) + pro.promise() / 3 - std::max(pro.age - 28, 0);
}

bool has_just_moved(const Pro& pro, const World& world) {
  return pro.history.size() > 1 && pro.history.back().from_season == world.season;
}

// A regular moves only to a higher division, and nobody drops more than one. Scouts look at what the club could nearly
// afford, and miss some.
std::vector<Deal> scouted_by(const World& world, int club, Random& random) {
  const Club& buyer = world.clubs[club];
  const int skill = buyer.level_of(Upgrade::Scouts);
  const int reach = std::max(buyer.money, 0) + wage_bill(buyer) / 5;
  std::multimap<double, Deal, std::greater<>> by_appeal;
  for (int seller = 0; seller < club_count; ++seller) {
    const Club& from = world.clubs[seller];
    if (seller == club || from.people || world.division_of(seller) + 1 < world.division_of(club)) continue;
    const bool step_up = world.division_of(seller) > world.division_of(club);
    for (const Pro& pro : from.squad) {
      const bool regular = is_a_regular(pro, from);
      const int price = value_of(pro, from) * (regular ? asked_for_a_regular : asked_for_a_reserve) / 100;
      const bool seen = random.chance(0.3 + 0.2 * skill);
      if (!seen || (regular && !step_up) || price > reach || has_just_moved(pro, world) ||
          obstacle_to_leaving(from, pro))
        continue;
      by_appeal.emplace(appeal_of(pro, buyer), Deal{pro.id, seller, club, price});
    }
  }
  // One from each club, so that a signing never strikes another off, and no more than two for a role.
  std::vector<Deal> list;
  std::map<Role, int> listed;
  for (const auto& [appeal, deal] : by_appeal) {
    const Role role = world.clubs[deal.from].find(deal.player)->role;
    if (std::ssize(list) == shortest_list + skill || buyer.spots_for(role) == 0) continue;
    if (std::ranges::count(list, deal.from, &Deal::from) == 0 && ++listed[role] <= 2 + skill) list.push_back(deal);
  }
  return list;
}

// What the CPU keeps in hand, since wages go out every week and the prize comes last.
bool can_spare(const Club& club, int amount) { return club.money - amount >= wage_bill(club) / 4; }

bool would_sign(const World& world, int club, const Pro& pro, int price) {
  const Club& buyer = world.clubs[club];
  const bool wages_fit =
      wage_bill(buyer) + wage_of(pro, buyer) + upkeep_of(buyer) <= likely_income(world, club) + buyer.money / 3;
  return appeal_of(pro, buyer) > 2 && can_spare(buyer, price) && wages_fit &&
         std::ssize(buyer.squad) < squad_sizes_of(buyer).most;
}

void build_what_pays(World& world, int club) {
  Club& it = world.clubs[club];
  const int standing = division_count - 1 - world.division_of(club);
  for (const auto& [upgrade, wanted] : {std::pair{Upgrade::Ground, standing},
                                        {Upgrade::Training, (standing + 1) / 2},
                                        {Upgrade::Physio, standing / 2},
                                        {Upgrade::Scouts, standing / 2},
                                        {Upgrade::Academy, standing / 2}}) {
    if (it.level_of(upgrade) >= wanted || !can_spare(it, cost_of(upgrade, it.level_of(upgrade) + 1))) continue;
    build(it, upgrade);
    return;
  }
}

void trade(World& world, int club, Random& random) {
  int signings = 0;
  for (const Deal& deal : scouted_by(world, club, random)) {
    const Pro& pro = *world.clubs[deal.from].find(deal.player);
    if (signings == most_signings || obstacle_to(world, deal) || !would_sign(world, club, pro, deal.price)) continue;
    do_deal(world, deal);
    ++signings;
  }
}

std::vector<Deal> offers_to(const World& world, int club, Random& random) {
  std::vector<Deal> offers;
  for (const Pro& pro : world.clubs[club].squad) {
    const int price =
        value_of(pro, world.clubs[club]) * (least_offered + random.below(most_offered - least_offered + 1)) / 100;
    for (int buyer = 0; buyer < club_count; ++buyer) {
      if (!world.clubs[buyer].people && !has_just_moved(pro, world) && would_sign(world, buyer, pro, price))
        offers.push_back({pro.id, club, buyer, price});
    }
  }
  random.shuffle(std::span{offers});
  std::vector<Deal> made;
  for (const Deal& offer : offers) {
    const bool twice =
        std::ranges::any_of(made, [&](const Deal& it) { return it.player == offer.player || it.to == offer.to; });
    if (std::ssize(made) < most_offers && !twice) made.push_back(offer);
  }
  return made;
}

void give_lists_to(World& world, int club) {
  Random random = world.dice_for(World::Purpose::Market, club + 1);
  std::ranges::copy(offers_to(world, club, random), std::back_inserter(world.deals));
  std::ranges::copy(scouted_by(world, club, random), std::back_inserter(world.deals));
}

// Whoever comes in from the bench takes the leaver's spot, and nobody else moves.
Pro take_from(Club& club, FootballerId player) {
  const auto leaver = std::ranges::find(club.squad, player, &Pro::id);
  Pro pro = *leaver;
  const auto bench = club.squad.begin() + std::ssize(club.formation);
  if (leaver < bench) {
    const auto cover = std::ranges::max_element(bench, club.squad.end(), {}, [&](const Pro& it) {
      return ability_as(pro.role, it.ratings()) + (it.role == pro.role ? 1 : 0);
    });
    std::iter_swap(leaver, cover);
    club.squad.erase(cover);
  } else {
    club.squad.erase(leaver);
  }
  return pro;
}

}  // namespace

double gain_from(const Pro& pro, const Club& club) {
  constexpr double for_an_empty_spot = 15;
  const int spots = club.spots_for(pro.role);
  if (spots == 0) return -for_an_empty_spot;
  const std::vector<double> depth = club.depth_at(pro.role);
  return pro.ability() - (std::ssize(depth) < spots ? club.strength() - for_an_empty_spot : depth[spots - 1]);
}

void open_window(World& world) {
  Random random = world.dice_for(World::Purpose::Market);
  world.window_is_open = true;
  for (int division = 0; division < division_count; ++division) {
    std::vector<int> clubs = world.contests[division].clubs;
    random.shuffle(std::span{clubs});
    for (const int club : clubs) {
      if (world.clubs[club].people) continue;
      build_what_pays(world, club);
      trade(world, club, random);
    }
  }
  for (int club = 0; club < club_count; ++club) {
    if (world.clubs[club].people) give_lists_to(world, club);
  }
}

bool can_hand_over(const World& world) {
  return world.window_is_open || (world.week == 0 && world.due().size() == world.ties_of(0).size());
}

void hand_over(World& world, int club) {
  Club& it = world.clubs[club];
  it.people = !it.people;
  it.handicap = 0;
  std::erase_if(world.deals, [&](const Deal& deal) { return deal.from == club || deal.to == club; });
  if (it.people && world.window_is_open) give_lists_to(world, club);
}

void close_window(World& world) {
  world.window_is_open = false;
  world.deals.clear();
}

std::optional<std::string> obstacle_to_leaving(const Club& club, const Pro& pro) {
  if (std::ssize(club.squad) <= squad_sizes_of(club).fewest)
    return fmt::format("{} have too few players to lose one.", club.colours.name);
  if (club.players_for(pro.role) <= club.spots_for(pro.role))
    return fmt::format("{} have no other {} to spare.", club.colours.name, name_of(pro.role, role_names));
  return std::nullopt;
}

std::optional<std::string> obstacle_to(const World& world, const Deal& deal) {
  const Club& buyer = world.clubs[deal.to];
  const Pro* const pro = world.clubs[deal.from].find(deal.player);
  if (!world.window_is_open || !pro) return "It is too late for that.";
  if (deal.price > buyer.money) return fmt::format("{} are {}k short.", buyer.colours.name, deal.price - buyer.money);
  if (std::ssize(buyer.squad) >= squad_sizes_of(buyer).most)
    return fmt::format("{} have no room in their squad.", buyer.colours.name);
  return obstacle_to_leaving(world.clubs[deal.from], *pro);
}

int proceeds_of(const Deal& deal) { return deal.price * (100 - agents_share) / 100; }

void do_deal(World& world, Deal deal) {
  Pro pro = take_from(world.clubs[deal.from], deal.player);
  pro.history.push_back({deal.to, world.season});
  report_transfer(world, deal, pro);
  world.clubs[deal.from].book(&Books::transfers, proceeds_of(deal));
  world.clubs[deal.to].book(&Books::transfers, -deal.price);
  world.clubs[deal.to].take_on(std::move(pro));
  std::erase_if(world.deals, [&](const Deal& it) { return it.player == deal.player; });
}

void let_go(World& world, int club, FootballerId player) {
  take_from(world.clubs[club], player);
  std::erase_if(world.deals, [&](const Deal& it) { return it.player == player; });
}

}  // namespace toepoke::career
