#include "workshop/squad.hpp"

#include <algorithm>

#include "match/side.hpp"
#include "workshop/surprises.hpp"

namespace toepoke::workshop {
namespace {

using enum Role;

// In the order in which a squad wants them. The first six are the outfield of a 2-3-1, and the first eleven a 4-4-2.
constexpr std::array wanted_roles{Striker, Defender,   Midfielder, Midfielder, Midfielder, Defender, Striker, Defender,
                                  Keeper,  Midfielder, Defender,   Striker,    Midfielder, Defender, Keeper};

Role role_most_wanted(const TeamDocument& team) {
  std::array<std::ptrdiff_t, role_names.size()> wanted{};
  for (std::size_t place = 0;; ++place) {
    const Role role = wanted_roles.at(place % wanted_roles.size());
    if (++wanted.at(static_cast<std::size_t>(role)) > std::ranges::count(team.players, role, &PlayerEntry::role))
      return role;
  }
}

int free_number(const TeamDocument& team, Role role) {
  constexpr std::array first_numbers{1, 2, 6, 9};  // by Role
  return next_free_number(team, first_numbers.at(static_cast<std::size_t>(role)) - 1, 1);
}

}  // namespace

TeamDocument new_team(const std::string& name, std::span<const people::Profile> people, Random& random,
                      const catalogue::DataFiles& files) {
  TeamDocument team{.name = name, .kit = {.second = "navy", .trim = "navy", .shorts = "navy"}};
  const std::size_t size = std::clamp<std::size_t>(people.size(), max_team_size, max_squad_size);
  for (std::size_t place = 0; place < size; ++place) {
    add_player(team, random, files);
    if (place >= people.size()) continue;
    team.players.back().name = people[place].name;
    team.players.back().face = people[place].face;
  }
  // The cage has no midfield, and a made-up striker should not keep a friend out of it.
  if (people.size() >= 3) team.players[2].role.reset();
  std::ranges::stable_sort(team.players, {}, [](const PlayerEntry& it) { return it.role.value_or(Midfielder); });
  return team;
}

void add_player(TeamDocument& team, Random& random, const catalogue::DataFiles& files) {
  const Role role = role_most_wanted(team);
  PlayerEntry player{.name = any_name_for(team, random), .number = free_number(team, role), .role = role};
  give_any_looks(player, random, files);
  team.players.push_back(std::move(player));
}

int next_free_number(const TeamDocument& team, int number, int step) {
  constexpr int highest = catalogue::highest_number;
  const auto after = [&](int tried) { return (tried + step + highest - 1) % highest + 1; };
  number = after(number);
  while (std::ranges::count(team.players, number, &PlayerEntry::number) > 0) number = after(number);
  return number;
}

}  // namespace toepoke::workshop
