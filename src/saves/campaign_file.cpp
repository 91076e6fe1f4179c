#include "saves/campaign_file.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "catalogue/file_kind.hpp"
#include "catalogue/formation_file.hpp"
#include "saves/person_fields.hpp"
#include "saves/save_fields.hpp"
#include "saves/settings.hpp"

namespace toepoke::saves {

namespace fs = std::filesystem;

namespace {

files::YamlValue yaml_of(const Campaign& campaign, const Fixture& fixture, const Result& result) {
  files::YamlValue map = files::YamlValue::map({{"round", fixture.round + 1}});
  for (const Side side : both_sides) map.add(name_of(side, side_names), campaign.entrants[fixture.team[side]].team.id);
  add_result(map, result);
  return map;
}

files::YamlValue yaml_of(const Entrant& entrant) {
  const Team& team = entrant.team;
  files::YamlValue fitness = files::YamlValue::map();
  for (const auto& [id, state] : entrant.fitness) fitness.add(std::to_string(id), saves::yaml_of(state));
  const auto owner = [](const Identity& who) { return saves::yaml_of(who); };
  return files::YamlValue::map({{"id", team.id},
                                {"people", entrant.people},
                                {"owners", entrant.owners | std::views::transform(owner)},
                                {"handicap", entrant.handicap},
                                {"formation", team.formation_id},
                                {"spots", catalogue::yaml_of(team.formation)},
                                {"style", catalogue::yaml_of(team.style)},
                                {"line_up", team.squad | std::views::transform(&Footballer::id)},
                                {"fitness", fitness},
                                {"team", entrant.file.source.node()}});
}

CampaignRules read_rules(const files::Yaml& map) {
  map.allow_only(
      {"kind", "teams", "return_matches", "mode", "level", "minutes", "surface", "night", "level_teams", "handicaps"});
  const Format format{map["kind"].as<CompetitionKind>(competition_kind_names), map["teams"].integer(2, most_entrants),
                      map["return_matches"].boolean()};
  const std::vector<int> sizes = sizes_of(format.kind);
  if (std::ranges::count(sizes, format.teams) == 0) {
    map["teams"].fail(
        fmt::format("there cannot be {} teams; the choices are {}", format.teams, fmt::join(sizes, ", ")));
  }
  const auto is_on = [&](std::string_view key) { return map.find(key) && map[key].boolean(); };
  return {format,
          map["mode"].text(),
          map["level"].text(),
          map["minutes"].integer(1, longest_match),
          map.find("surface") ? map["surface"].text() : "",
          is_on("night"),
          is_on("level_teams"),
          is_on("handicaps")};
}

// Version 1 knew a footballer by his shirt number.
using KnownBy = int Footballer::*;

template <class Player>
auto footballer_named_by(const files::Yaml& value, std::span<Player> squad, KnownBy known_by) {
  const auto found = std::ranges::find(squad, value.integer(1, std::numeric_limits<int>::max()), known_by);
  if (found == squad.end())
    value.fail(fmt::format("this team has no footballer {}, or lists that one twice", value.text()));
  return found;
}

Entrant read_entrant(const files::Yaml& map, int place, KnownBy known_by, const catalogue::DataFiles& files) {
  map.allow_only({"id", "people", "owners", "handicap", "formation", "spots", "style", "line_up", "fitness", "team"});
  const catalogue::TeamFile file = catalogue::read_team_file(map["team"], map["id"].text(), files);
  Team team = file.team;
  give_ids(team, place);
  team.formation_id = map["formation"].text();
  team.formation = catalogue::read_spots(map["spots"]);
  team.style = catalogue::read_style(map["style"]);
  std::span<Footballer> left{team.squad};
  for (const files::Yaml& id : map["line_up"].items()) {
    const auto next = footballer_named_by(id, left, known_by);
    std::iter_swap(left.begin(), next);
    left = left.subspan(1);
  }
  Entrant entrant{file, team, map["people"].boolean()};
  if (const auto handicap = map.find("handicap")) entrant.handicap = handicap->integer(0, catalogue::heaviest_handicap);
  for (const files::Yaml& owner : map.find("owners") ? map["owners"].items() : std::vector<files::Yaml>{}) {
    owner.allow_only({"name", "id", "marker"});
    entrant.owners.push_back(read_identity(owner));
  }
  for (const Footballer& player : team.squad) {
    const auto state = map.find("fitness") ? map["fitness"].find(std::to_string(player.id)) : std::nullopt;
    if (state) entrant.fitness[player.id] = read_fitness(*state);
  }
  return entrant;
}

int fixture_named_by(const files::Yaml& map, const Campaign& campaign) {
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

void read_result(const files::Yaml& map, KnownBy known_by, Campaign& campaign) {
  map.allow_only({"round", "home", "away", "goals", "extra_time", "penalties", "scorers"});
  const int place = fixture_named_by(map, campaign);
  const Fixture& fixture = campaign.fixture(place);
  const auto scorer = [&](Side side, const files::Yaml& id) {
    return footballer_named_by(id, std::span<const Footballer>{campaign.entrants[fixture.team[side]].team.squad},
                               known_by)
        ->id;
  };
  campaign.competition.record(place, saves::read_result(map, !fixture.group, scorer));
}

}  // namespace

// The entrants come last, so that a file that is cut short cannot pass for an earlier save.
std::string campaign_text(const Campaign& campaign) {
  const auto& [format, mode, level, minutes, surface, night, level_teams, handicaps] = campaign.rules;
  files::YamlValue rules = files::YamlValue::map({{"kind", name_of(format.kind, competition_kind_names)},
                                                  {"teams", format.teams},
                                                  {"return_matches", format.return_matches},
                                                  {"mode", mode},
                                                  {"level", level},
                                                  {"minutes", minutes},
                                                  {"night", night},
                                                  {"level_teams", level_teams},
                                                  {"handicaps", handicaps}});
  if (!surface.empty()) rules.add("surface", surface);
  std::vector<files::YamlValue> results;
  for (const Fixture& fixture : campaign.competition.fixtures()) {
    if (fixture.result) results.push_back(yaml_of(campaign, fixture, *fixture.result));
  }
  const auto entrant = [](const Entrant& it) { return yaml_of(it); };
  return files::YamlValue::map({{"version", campaign_version},
                                {"competition", rules},
                                {"seed", campaign.seed},
                                {"results", results},
                                {"entrants", each_of(campaign.entrants, entrant)}})
      .text("Toepoke rewrites this file after every match.");
}

Campaign read_campaign(const files::Yaml& file, const catalogue::DataFiles& files) {
  const KnownBy known_by =
      read_version(file, campaign_version, "competition") == 1 ? &Footballer::number : &Footballer::id;
  file.allow_only({"version", "competition", "seed", "results", "entrants"});
  Campaign campaign{read_rules(file["competition"]), read_seed(file["seed"])};

  const std::vector<files::Yaml> entrants = file["entrants"].items();
  if (std::ssize(entrants) != campaign.rules.format.teams) {
    file["entrants"].fail(fmt::format("there are {} entrants; there should be {}, so the file may be cut short",
                                      entrants.size(), campaign.rules.format.teams));
  }
  for (int place = 0; place < std::ssize(entrants); ++place)
    campaign.entrants.push_back(read_entrant(entrants[place], place, known_by, files));
  for (const files::Yaml& result : file["results"].items()) read_result(result, known_by, campaign);
  return campaign;
}

std::vector<fs::path> saved_campaigns() { return saves_of(catalogue::FileKind::Save); }

fs::path new_campaign_path(CompetitionKind kind) {
  return folder_of(catalogue::FileKind::Save) / fmt::format("{}.yaml", name_of(kind, competition_kind_names));
}

}  // namespace toepoke::saves
