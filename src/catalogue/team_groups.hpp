// The ways to narrow a great many teams down to a few.
#pragma once

#include <set>
#include <span>

#include "catalogue/team_summary.hpp"

namespace toepoke::catalogue {

using TeamIds = std::set<std::string>;

struct TeamGroup {
  enum class Kind : std::uint8_t { All, Favourites, Yours, BuiltIn, Country, League, Folder, Search };

  Kind kind = Kind::All;
  std::string name{};  // of the country, league or folder; or the words that are searched for

  [[nodiscard]] std::string title() const;

  friend auto operator<=>(const TeamGroup&, const TeamGroup&) = default;
};

// Many countries have a Division 1, so a league's name begins with its country's. Nothing if the team is in none.
std::optional<TeamGroup> group_of(const TeamSummary& team, TeamGroup::Kind kind);

// The countries, leagues or folders, by name, each with its number of teams.
std::vector<std::pair<TeamGroup, int>> groups_among(std::span<const TeamSummary> teams, TeamGroup::Kind kind);

// Favourites first, and otherwise in order. A search finds each of its words anywhere in a team's name, short name,
// country or league, whatever the case and the accents.
std::vector<const TeamSummary*> members_of(const TeamGroup& group, std::span<const TeamSummary> teams,
                                           const TeamIds& favourites);

}  // namespace toepoke::catalogue
