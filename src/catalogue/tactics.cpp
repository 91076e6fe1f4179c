#include "catalogue/tactics.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "catalogue/data_files.hpp"
#include "catalogue/formation_file.hpp"
#include "catalogue/team_file.hpp"

namespace toepoke::catalogue {
namespace {

std::vector<std::string> line_up_of(const Team& team) {
  std::vector<std::string> names(team.formation.size());
  std::transform(team.squad.begin(), team.squad.begin() + std::ssize(names), names.begin(),
                 [](const Footballer& player) { return player.name; });
  return names;
}

// Nothing if one of them is not in it.
std::optional<std::vector<Footballer>> led_by(const std::vector<std::string>& names, std::vector<Footballer> squad) {
  auto next = squad.begin();
  for (const std::string& name : names) {
    const auto found = std::ranges::find(next, squad.end(), name, &Footballer::name);
    if (found == squad.end()) return std::nullopt;
    std::rotate(next++, found, found + 1);
  }
  return squad;
}

std::optional<Formation> formation_for(const Mode& mode, const std::string& id, const DataFiles& files) {
  try {
    const Formation formation = load_formation(id, files);
    return suits(formation, mode) ? std::optional{formation} : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

}  // namespace

Tactics tactics_of(const Team& coached, const Team& usual) {
  Tactics tactics;
  if (coached.formation_id != usual.formation_id) tactics.formation = coached.formation_id;
  if (coached.style != usual.style) tactics.style = coached.style;
  // A side that the formation picked by itself is not kept, so that a player who is added later gets his game.
  Team picked = usual;
  picked.formation = coached.formation;
  if (tactics.formation) pick_line_up(picked);
  if (line_up_of(coached) != line_up_of(picked)) tactics.line_up = line_up_of(coached);
  return tactics;
}

Team with_tactics(Team usual, const Tactics& tactics, const Mode& mode, const DataFiles& files) {
  Team team = std::move(usual);
  team.style = tactics.style.value_or(team.style);
  if (tactics.formation) {
    const std::optional<Formation> formation = formation_for(mode, *tactics.formation, files);
    if (!formation) return team;  // the line-up was for that one
    team.formation_id = *tactics.formation;
    team.formation = *formation;
    pick_line_up(team);
    team.formation = as_played(team.formation, mode);
  }
  team.squad = led_by(tactics.line_up, team.squad).value_or(team.squad);
  return team;
}

Tactics read_tactics(const files::Yaml& map) {
  map.allow_only({"formation", "style", "line_up"});
  Tactics tactics;
  if (const auto formation = map.find("formation")) tactics.formation = formation->text();
  if (const auto style = map.find("style")) tactics.style = read_style(*style);
  if (const auto line_up = map.find("line_up")) {
    for (const files::Yaml& name : line_up->items()) tactics.line_up.push_back(name.prose());
  }
  return tactics;
}

Team with_tactics(const Team& usual, const files::Yaml& map, const Mode& mode, const DataFiles& files) {
  Tactics tactics = read_tactics(map);
  if (tactics.formation) tactics.formation = formation_named_by(map["formation"], mode, files);
  if (!led_by(tactics.line_up, usual.squad)) {
    map["line_up"].fail(fmt::format("not all of these play for {}; name each once, as its file does", usual.name));
  }
  return with_tactics(usual, tactics, mode, files);
}

files::YamlValue yaml_of(const Tactics& tactics) {
  files::YamlValue map = files::YamlValue::map();
  if (tactics.formation) map.add("formation", *tactics.formation);
  if (tactics.style) map.add("style", yaml_of(*tactics.style));
  if (!tactics.line_up.empty()) map.add("line_up", tactics.line_up);
  return map;
}

}  // namespace toepoke::catalogue
