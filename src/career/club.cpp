#include "career/club.hpp"

#include <algorithm>

#include "core/scalar.hpp"

namespace toepoke::career {
namespace {

constexpr double best_form_adds = 0.06;  // to each rating: three points

}  // namespace

const Pro* Club::find(FootballerId player) const {
  const auto found = std::ranges::find(squad, player, &Pro::id);
  return found == squad.end() ? nullptr : &*found;
}

SquadFitness Club::fitness() const {
  SquadFitness all;
  for (const Pro& pro : squad) all[pro.id] = pro.fitness;
  return all;
}

int Club::spots_for(Role role) const { return static_cast<int>(std::ranges::count(formation, role, &Spot::role)); }

int Club::players_for(Role role) const { return static_cast<int>(std::ranges::count(squad, role, &Pro::role)); }

std::vector<double> Club::depth_at(Role role) const {
  std::vector<double> abilities;
  for (const Pro& pro : squad) {
    if (pro.role == role) abilities.push_back(pro.ability());
  }
  std::ranges::sort(abilities, std::greater{});
  return abilities;
}

double Club::strength() const {
  constexpr double out_of_position = 8;
  double sum = 0;
  std::vector<double> spare;
  std::size_t unfilled = 0;
  for (const Role role : {Role::Keeper, Role::Defender, Role::Midfielder, Role::Striker}) {
    const std::vector<double> depth = depth_at(role);
    const auto spots = static_cast<std::size_t>(spots_for(role));
    for (std::size_t place = 0; place < depth.size(); ++place) {
      if (place < spots) sum += depth[place];
      if (place >= spots) spare.push_back(depth[place] - out_of_position);
    }
    unfilled += spots - std::min(spots, depth.size());
  }
  std::ranges::sort(spare, std::greater{});
  for (std::size_t place = 0; place < std::min(unfilled, spare.size()); ++place) sum += spare[place];
  return sum / static_cast<double>(formation.size());
}

void Club::book(int Books::* column, int amount) {
  books.*column += amount;
  money += amount;
}

void Club::take_on(Pro pro) {
  pro.number = std::max(pro.number, 1);
  while (std::ranges::count(squad, pro.number, &Pro::number) > 0)
    pro.number = pro.number % catalogue::highest_number + 1;
  squad.push_back(std::move(pro));
}

SquadSizes squad_sizes_of(const Club& club) {
  const auto side = static_cast<int>(club.formation.size());
  const int usual = side + std::min(side, 5);
  return {usual, std::max(usual - 2, side + 1), usual + 4};
}

Team team_of(const Club& club, const assets::Palette& palette) {
  const catalogue::TeamDocument& colours = club.colours;
  Team team{.id = club.id,
            .name = colours.name,
            .short_name = colours.short_name,
            .kit = catalogue::kit_of(colours.kit, palette),
            .keeper_kit = catalogue::kit_of(colours.keeper_kit.value_or(catalogue::usual_keeper_colours()), palette),
            .style = club.style,
            .formation_id = club.formation_id,
            .formation = club.formation};
  if (colours.second_kit) team.second_kit = catalogue::kit_of(*colours.second_kit, palette);
  for (const Pro& pro : club.squad) {
    Ratings ratings = pro.ratings();
    for (const auto& [name, rating] : catalogue::rating_sliders)
      ratings.*rating = between(ratings.*rating + best_form_adds * pro.form / 100, -1, 1);
    team.squad.push_back(
        {pro.id, pro.name, catalogue::look_of(pro.face, pro.boots, palette), ratings, pro.trait, pro.number, pro.role});
  }
  return team;
}

void give_a_place_if_better(Club& club, FootballerId player) {
  Pro& signing = *std::ranges::find(club.squad, player, &Pro::id);
  Pro* weakest = &signing;
  for (std::size_t spot = 0; spot < club.formation.size(); ++spot) {
    if (club.formation[spot].role == signing.role && club.squad[spot].ability() < weakest->ability())
      weakest = &club.squad[spot];
  }
  if (weakest != &signing) std::swap(*weakest, signing);
}

void follow_tactics(Club& club, const Team& team) {
  club.formation_id = team.formation_id;
  club.formation = team.formation;
  club.style = team.style;
  std::ranges::stable_sort(club.squad, {}, [&](const Pro& pro) {
    return std::ranges::find(team.squad, pro.id, &Footballer::id) - team.squad.begin();
  });
}

}  // namespace toepoke::career
