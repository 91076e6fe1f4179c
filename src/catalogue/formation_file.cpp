#include "catalogue/formation_file.hpp"

#include <fmt/format.h>

#include "catalogue/data_files.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

bool has_keeper(const Formation& formation) { return !formation.empty() && formation.front().role == Role::Keeper; }

std::string described(std::ptrdiff_t players, bool keeper) {
  return fmt::format("{} players {} a keeper", players, keeper ? "with" : "without");
}

}  // namespace

Formation read_formation(const files::Yaml& file) {
  file.allow_only({"about", "spots"});
  return read_spots(file["spots"]);
}

Formation read_spots(const files::Yaml& spots) {
  Formation formation;
  for (const files::Yaml& item : spots.items()) {
    item.allow_only({"role", "place"});
    const Role role = item["role"].as<Role>(role_names);
    if (role == Role::Keeper && !formation.empty()) item.fail("only the first spot can be the keeper");
    formation.push_back({role, role == Role::Keeper ? Vec2{-1, 0} : item["place"].vec2(1)});
  }
  if (formation.size() < 2 || formation.size() > max_team_size) {
    spots.fail(fmt::format("there are {} spots; there should be from 2 to {}", formation.size(), max_team_size));
  }
  return formation;
}

Formation load_formation(const std::string& id, const DataFiles& files) {
  return read_formation(files.read(FileKind::Formations, id));
}

bool suits(const Formation& formation, const Mode& mode) {
  return std::ssize(formation) == mode.team_size && has_keeper(formation) == mode.made_for_keepers();
}

Formation as_played(Formation formation, const Mode& mode) {
  if (mode.keeper_plays_out && has_keeper(formation)) formation.front().role = Role::Defender;
  return formation;
}

std::string formation_named_by(const files::Yaml& value, const Mode& mode, const DataFiles& files) {
  std::string id = files.id_named_by(value, FileKind::Formations);
  const Formation formation = load_formation(id, files);
  if (!suits(formation, mode)) {
    value.fail(fmt::format("{} is for {}; {} needs {}", id, described(std::ssize(formation), has_keeper(formation)),
                           mode.id, described(mode.team_size, mode.keepers)));
  }
  return id;
}

}  // namespace toepoke::catalogue
