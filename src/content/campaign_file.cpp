#include "content/campaign_file.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "content/file_kind.hpp"
#include "content/formation_file.hpp"
#include "content/letters.hpp"
#include "content/locations.hpp"
#include "content/settings.hpp"
#include "content/user_files.hpp"
#include "content/words.hpp"

namespace toepoke {

namespace fs = std::filesystem;

namespace {

constexpr int most_goals = 9999;
constexpr double highest_seed = 0x1p53;  // that a double holds exactly

fs::path saves_folder() { return user_data_folder() / folder_for(FileKind::Save); }

std::string result_line(const Campaign& campaign, const Fixture& fixture, const Result& result) {
  std::string line = fmt::format("round: {}", fixture.round + 1);
  for (const Side side : both_sides) {
    line +=
        fmt::format(", {}: {}", name_of(side, side_names), yaml_text(campaign.entrants[fixture.team[side]].team.id));
  }
  line += fmt::format(", goals: [{}, {}]", result.goals.home, result.goals.away);
  if (result.extra_time) line += ", extra_time: true";
  if (result.penalties) line += fmt::format(", penalties: [{}, {}]", result.penalties->home, result.penalties->away);
  return fmt::format("  - {{{}, scorers: {{home: [{}], away: [{}]}}}}\n", line, fmt::join(result.scorers.home, ", "),
                     fmt::join(result.scorers.away, ", "));
}

std::string entrant_lines(const Entrant& entrant) {
  const Team& team = entrant.team;
  std::vector<std::string> spots;
  for (const auto& [role, place] : team.formation) {
    spots.push_back(fmt::format("{{role: {}, place: [{}, {}]}}", name_of(role, role_names), place.x, place.y));
  }
  std::vector<int> numbers(team.squad.size());
  std::ranges::transform(team.squad, numbers.begin(), &Footballer::number);
  return fmt::format(
      "  - id: {}\n    people: {}\n    formation: {}\n    spots: [{}]\n    style: {}\n    line_up: [{}]\n"
      "    team: {}\n",
      yaml_text(team.id), entrant.people, yaml_text(team.formation_id), fmt::join(spots, ", "), style_text(team.style),
      fmt::join(numbers, ", "), entrant.file.source.written());
}

CampaignRules read_rules(const Yaml& map) {
  map.allow_only({"kind", "teams", "return_matches", "mode", "level", "minutes"});
  const Format format{map["kind"].as<CompetitionKind>(competition_kind_names), map["teams"].integer(2, most_entrants),
                      map["return_matches"].boolean()};
  const std::vector<int> sizes = sizes_of(format.kind);
  if (std::ranges::count(sizes, format.teams) == 0) {
    map["teams"].fail(
        fmt::format("there cannot be {} teams; the choices are {}", format.teams, fmt::join(sizes, ", ")));
  }
  return {format, map["mode"].text(), map["level"].text(), map["minutes"].integer(1, longest_match)};
}

template <class Player>
auto wearer_named_by(const Yaml& number, std::span<Player> squad) {
  const auto found = std::ranges::find(squad, number.integer(1, highest_number), &Footballer::number);
  if (found == squad.end()) number.fail(fmt::format("nobody is left who wears {}", shortened(number.text())));
  return found;
}

Entrant read_entrant(const Yaml& map, const DataFiles& files) {
  map.allow_only({"id", "people", "formation", "spots", "style", "line_up", "team"});
  const TeamFile file = read_team_file(map["team"], map["id"].text(), files);
  Team team = file.team;
  team.formation_id = map["formation"].text();
  team.formation = read_spots(map["spots"]);
  team.style = read_style(map["style"]);
  std::span<Footballer> left{team.squad};
  for (const Yaml& number : map["line_up"].items()) {
    const auto next = wearer_named_by(number, left);
    std::iter_swap(left.begin(), next);
    left = left.subspan(1);
  }
  return {file, team, map["people"].boolean()};
}

BySide<int> read_score(const Yaml& pair) {
  const std::vector<Yaml> goals = pair.items();
  if (goals.size() != 2) pair.fail("a score has two numbers, as in [2, 1]");
  return {goals[0].integer(0, most_goals), goals[1].integer(0, most_goals)};
}

int fixture_named_by(const Yaml& map, const Campaign& campaign) {
  const int round = map["round"].integer(1, campaign.competition.rounds()) - 1;
  for (const int place : campaign.competition.due()) {
    const Fixture& fixture = campaign.fixture(place);
    const auto plays = [&](Side side) {
      return campaign.entrants[fixture.team[side]].team.id == map[name_of(side, side_names)].text();
    };
    if (fixture.round == round && plays(Side::Home) && plays(Side::Away)) return place;
  }
  map.fail("this tie is not due after the results above it; one of them has been changed or lost");
}

void read_result(const Yaml& map, Campaign& campaign) {
  map.allow_only({"round", "home", "away", "goals", "extra_time", "penalties", "scorers"});
  const int place = fixture_named_by(map, campaign);
  const Fixture& fixture = campaign.fixture(place);
  Result result{.goals = read_score(map["goals"])};
  if (const auto value = map.find("extra_time")) result.extra_time = value->boolean();
  if (const auto value = map.find("penalties")) result.penalties = read_score(*value);
  if (!fixture.group && !result.winner()) map.fail("a knockout tie needs a winner; give its 'penalties'");
  map["scorers"].allow_only(side_names);
  for (const Side side : both_sides) {
    const std::span<const Footballer> squad{campaign.entrants[fixture.team[side]].team.squad};
    for (const Yaml& number : map["scorers"][name_of(side, side_names)].items()) {
      result.scorers[side].push_back(wearer_named_by(number, squad)->number);
    }
  }
  campaign.competition.record(place, result);
}

}  // namespace

// The entrants come last, so that a file that is cut short cannot pass for an earlier save.
std::string campaign_text(const Campaign& campaign) {
  const auto& [format, mode, level, minutes] = campaign.rules;
  std::string text = fmt::format(
      "# Toepoke rewrites this file after every match.\nversion: {}\n"
      "competition: {{kind: {}, teams: {}, return_matches: {}, mode: {}, level: {}, minutes: {}}}\nseed: "
      "{}\nresults:\n",
      campaign_version, name_of(format.kind, competition_kind_names), format.teams, format.return_matches,
      yaml_text(mode), yaml_text(level), minutes, campaign.seed);
  for (const Fixture& fixture : campaign.competition.fixtures()) {
    if (fixture.result) text += result_line(campaign, fixture, *fixture.result);
  }
  text += "entrants:\n";
  for (const Entrant& entrant : campaign.entrants) text += entrant_lines(entrant);
  return text;
}

Campaign read_campaign(const Yaml& file, const DataFiles& files) {
  const Yaml version = file["version"];
  if (parse_number(version.text()) > campaign_version) {
    version.fail("this competition was saved by a newer Toepoke; update the game to go on with it");
  }
  std::ignore = version.integer(1, campaign_version);
  file.allow_only({"version", "competition", "seed", "results", "entrants"});
  Campaign campaign{read_rules(file["competition"]), static_cast<std::uint64_t>(file["seed"].number(0, highest_seed))};

  const std::vector<Yaml> entrants = file["entrants"].items();
  if (std::ssize(entrants) != campaign.rules.format.teams) {
    file["entrants"].fail(fmt::format("there are {} entrants; there should be {}, so the file may be cut short",
                                      entrants.size(), campaign.rules.format.teams));
  }
  for (const Yaml& entrant : entrants) campaign.entrants.push_back(read_entrant(entrant, files));
  for (const Yaml& result : file["results"].items()) read_result(result, campaign);
  return campaign;
}

std::vector<fs::path> saved_campaigns() {
  std::vector<fs::path> paths = yaml_files_in(saves_folder());
  std::error_code gone;
  std::ranges::stable_sort(paths, std::greater{},
                           [&](const fs::path& path) { return fs::last_write_time(path, gone); });
  return paths;
}

fs::path new_campaign_path(CompetitionKind kind) {
  return saves_folder() / fmt::format("{}.yaml", name_of(kind, competition_kind_names));
}

}  // namespace toepoke
