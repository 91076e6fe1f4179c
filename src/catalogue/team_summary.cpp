#include "catalogue/team_summary.hpp"

#include <algorithm>
#include <cmath>

#include "files/letters.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {

TeamSummary summary_of(const TeamFile& team, const DataFile& file, const DataFiles& files) {
  TeamSummary summary{.id = file.id,
                      .name = team.team.name,
                      .short_name = team.team.short_name,
                      .about = team.about,
                      .country = team.country,
                      .league = team.league,
                      .folder = file.folder,
                      .own = file.own,
                      .flag = team.flag,
                      .stars = stars_of(team.team),
                      .plain_name = plainly(team.team.name)};
  if (const auto named = team.source.find("formations")) {
    for (const files::Yaml& entry : named->entries()) {
      const DataFile* const mode = files.find(FileKind::Mode, entry.key());
      const DataFile* const formation = files.find(FileKind::Formations, entry.text());
      if (mode && formation) summary.formations[mode->id] = formation->id;
    }
  }
  return summary;
}

double overall_of_eleven(const Team& team) {
  Team eleven = team;
  eleven.formation.resize(max_team_size);
  return overall(eleven);
}

int stars_of(const Team& team) {
  constexpr double one_star = 0.08;
  return std::clamp(static_cast<int>(std::lround(3 + overall_of_eleven(team) / one_star)), 1, 5);
}

std::string plainly(std::string_view words) { return files::capitals(files::unaccented(words)); }

}  // namespace toepoke::catalogue
