#include "career/founding.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "career/growth.hpp"
#include "career/money.hpp"
#include "career/season.hpp"
#include "catalogue/match_options.hpp"
#include "core/file_error.hpp"
#include "workshop/flag_painting.hpp"

namespace toepoke::career {
namespace {

using catalogue::TeamFile;

constexpr double from_first_to_last = 6;  // points of strength, within a division

// A role that the formation has no use for becomes the nearest that it has.
Role useful_role(Role role, const Club& club) {
  return std::ranges::min(club.formation, {},
                          [&](const Spot& spot) {
                            return std::pair{spot.role == Role::Keeper && role != Role::Keeper,
                                             std::abs(static_cast<int>(spot.role) - static_cast<int>(role))};
                          })
      .role;
}

// To a side and cover for each line. People's own teams are spared this, since their players may be friends.
void cut_to_size(Club& club) {
  const auto bench = std::ssize(club.formation);
  while (std::ssize(club.squad) > squad_sizes_of(club).usual) {
    const auto crowding = [&](const Pro& pro) { return club.players_for(pro.role) / (club.spots_for(pro.role) + 0.5); };
    club.squad.erase(std::ranges::max_element(club.squad.begin() + bench, club.squad.end(), {}, [&](const Pro& pro) {
      return std::pair{crowding(pro), -pro.ability()};
    }));
  }
}

Club club_from(const TeamFile& file, const Mode& mode, const catalogue::DataFiles& files) {
  // Youngsters take the places of those whom the game invents for a short squad.
  catalogue::TeamDocument colours = catalogue::document_of(file, files);
  const Team team = catalogue::fielded(file, mode, files);
  Club club{.id = team.id, .formation_id = team.formation_id, .formation = team.formation, .style = team.style};
  for (std::size_t slot = 0; slot < team.squad.size(); ++slot) {
    const Footballer& player = team.squad[slot];
    if (player.invented) continue;
    Pro pro = pro_from(colours.players[player.id - 1], colours);
    pro.role = slot < team.formation.size() ? team.formation[slot].role : useful_role(pro.role, club);
    club.squad.push_back(pro);
  }
  colours.short_name = team.short_name;
  colours.flag = colours.flag.value_or(workshop::flag_from(colours.kit));
  colours.players.clear();
  colours.formations.clear();
  colours.style = {};
  colours.ratings = {};
  colours.budget.reset();
  club.colours = colours;
  return club;
}

void settle_in(World& world, int place, double strength, Random& random, const catalogue::DataFiles& files) {
  Club& club = world.clubs[place];
  const catalogue::DataFile* const file = files.find(catalogue::FileKind::Team, club.id);
  if (!club.people || !file || !file->own) cut_to_size(club);
  for (Pro& pro : club.squad) {
    pro.id = ++world.last_id;
    pro.age = 19 + random.below(club.people ? 8 : 14);
    pro.history = {{place}};
  }
  // A short squad's strength is that of those whom it has.
  const double as_it_came =
      club.strength() *
      std::max(static_cast<double>(club.formation.size()) / static_cast<double>(club.squad.size()), 1.0);
  for (Pro& pro : club.squad) pro.shift(strength - as_it_came);
  for (Pro& pro : club.squad) pro.talent = static_cast<int>((pro.ability() + promise_at(pro.age)) * tenths);
  while (std::ssize(club.squad) < squad_sizes_of(club).usual) club.take_on(youngster_for(world, place, random, files));

  const int division = world.division_of(place);
  club.upgrades.at(static_cast<std::size_t>(Upgrade::Ground)) = division_count - 1 - division;
  club.money = league_prize(division, 1);
  club.rival = place;
}

std::vector<Club> cpu_clubs(std::vector<TeamFile> others, std::span<const TeamFile> peoples, const Mode& mode,
                            const catalogue::DataFiles& files) {
  const std::size_t wanted = club_count - peoples.size();
  std::vector<Club> clubs;
  for (const std::vector<TeamFile>& pool : {std::move(others), invented_clubs(files)}) {
    std::vector<Club> found;
    for (const TeamFile& file : pool) {
      const auto is_this = [&](const TeamFile& it) { return it.team.name == file.team.name; };
      if (std::ranges::none_of(peoples, is_this)) found.push_back(club_from(file, mode, files));
    }
    std::ranges::stable_sort(found, std::greater{}, &Club::strength);
    found.resize(std::min(found.size(), wanted - clubs.size()));
    std::ranges::move(found, std::back_inserter(clubs));
  }
  if (clubs.size() < wanted)
    throw FileError{fmt::format("a career needs {} clubs, and data/clubs/ has too few", club_count)};
  std::ranges::stable_sort(clubs, std::greater{}, &Club::strength);
  return clubs;
}

}  // namespace

std::vector<TeamFile> invented_clubs(const catalogue::DataFiles& files) {
  std::vector<TeamFile> clubs;
  for (const std::filesystem::path& path : catalogue::club_files())
    clubs.push_back(catalogue::read_team_file(files.read(path), path.stem().string(), files));
  return clubs;
}

World found_world(const Rules& rules, std::span<const TeamFile> peoples, std::vector<TeamFile> others,
                  std::uint64_t seed, const catalogue::DataFiles& files) {
  const Mode mode = catalogue::load_setup({.mode = rules.mode}, files).match.mode;
  World world{.rules = rules, .seed = seed, .clubs = cpu_clubs(std::move(others), peoples, mode, files)};
  world.rules.mode = mode.id;
  for (const TeamFile& file : peoples) world.clubs.emplace_back(club_from(file, mode, files)).people = true;

  std::array<std::vector<int>, division_count> divisions;
  for (int club = 0; club < club_count; ++club) divisions.at(club / division_size).push_back(club);
  for (const std::vector<int>& clubs : divisions) world.contests.push_back(league_of(clubs));
  Random random = world.dice_for(World::Purpose::Summer);
  for (int club = 0; club < club_count; ++club) {
    const double rank = world.clubs[club].people ? 0.5 : (club % division_size) / (division_size - 1.0);
    settle_in(world, club, usual_strength(club / division_size) + from_first_to_last * (0.5 - rank), random, files);
  }
  begin_season(world, divisions);
  return world;
}

}  // namespace toepoke::career
