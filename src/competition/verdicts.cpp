#include "competition/verdicts.hpp"

#include <algorithm>

namespace toepoke {

std::vector<Verdict> verdicts_of(const Competition& competition) {
  std::vector<Verdict> verdicts;
  if (competition.format().kind == CompetitionKind::WorldCup && competition.round() >= competition.group_rounds()) {
    const std::vector<int> through = competition.qualifiers();
    for (int team = 0; team < competition.format().teams; ++team) {
      verdicts.push_back({team, competition.group_rounds() - 1, std::ranges::count(through, team) > 0});
    }
  }
  for (int place = 0; place < std::ssize(competition.fixtures()); ++place) {
    const Fixture& tie = competition.fixtures()[place];
    if (tie.group || !tie.result) continue;
    verdicts.push_back({tie.team[other(tie.side_of(tie.winner()))], tie.round, false, place});
    verdicts.push_back({tie.winner(), tie.round, true, place});
  }
  return verdicts;
}

GroupFinish group_finish_of(const Competition& competition, int team) {
  const int group = team % competition.groups();
  const std::vector<Standing> table = competition.table(group);
  const auto standing = std::ranges::find(table, team, &Standing::team);
  return {group, static_cast<int>(standing - table.begin()), standing->points()};
}

std::optional<int> tie_of(const Competition& competition, int team, int round) {
  for (const int place : competition.fixtures_of(round)) {
    const Fixture& tie = competition.fixtures()[place];
    if (!tie.group && (tie.team.home == team || tie.team.away == team)) return place;
  }
  return std::nullopt;
}

}  // namespace toepoke
