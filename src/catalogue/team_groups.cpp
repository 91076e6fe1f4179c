#include "catalogue/team_groups.hpp"

#include <algorithm>
#include <ranges>

namespace toepoke::catalogue {
namespace {

using Kind = TeamGroup::Kind;

bool answers_to(const TeamSummary& team, const std::string& plain_words) {
  const std::string all = team.plain_name + ' ' + plainly(team.short_name + ' ' + team.country + ' ' + team.league);
  return std::ranges::all_of(std::views::split(plain_words, ' '), [&](const auto& word) {
    return all.find(std::string_view{word.begin(), word.end()}) != std::string::npos;
  });
}

}  // namespace

std::string TeamGroup::title() const {
  switch (kind) {
    case Kind::All: return "All teams";
    case Kind::Favourites: return "Favourites";
    case Kind::Yours: return "Your teams";
    case Kind::BuiltIn: return "The game's teams";
    case Kind::Search: return "Search: " + name;
    default: return name;
  }
}

std::optional<TeamGroup> group_of(const TeamSummary& team, Kind kind) {
  std::string name = kind == Kind::Folder ? team.folder : team.country;
  if (kind == Kind::League) name = name.empty() || team.league.empty() ? team.league : name + ' ' + team.league;
  return name.empty() ? std::nullopt : std::optional{TeamGroup{kind, name}};
}

std::vector<std::pair<TeamGroup, int>> groups_among(std::span<const TeamSummary> teams, Kind kind) {
  std::map<std::string, std::pair<TeamGroup, int>> by_name;
  for (const TeamSummary& team : teams) {
    if (const auto group = group_of(team, kind))
      ++by_name.try_emplace(plainly(group->name), *group, 0).first->second.second;
  }
  const auto groups = std::views::values(by_name);
  return {groups.begin(), groups.end()};
}

std::vector<const TeamSummary*> members_of(const TeamGroup& group, std::span<const TeamSummary> teams,
                                           const TeamIds& favourites) {
  const std::string wanted = plainly(group.name);
  const auto belongs = [&](const TeamSummary& team) {
    switch (group.kind) {
      case Kind::All: return true;
      case Kind::Favourites: return favourites.contains(team.id);
      case Kind::Yours: return team.own;
      case Kind::BuiltIn: return !team.own;
      case Kind::Search: return answers_to(team, wanted);
      default: return plainly(group_of(team, group.kind).value_or(TeamGroup{}).name) == wanted;
    }
  };
  std::vector<const TeamSummary*> members;
  for (const TeamSummary& team : teams) {
    if (belongs(team)) members.push_back(&team);
  }
  std::ranges::stable_partition(members, [&](const TeamSummary* team) { return favourites.contains(team->id); });
  return members;
}

}  // namespace toepoke::catalogue
