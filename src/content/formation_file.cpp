#include "content/formation_file.hpp"

#include <fmt/core.h>

#include "content/locations.hpp"
#include "content/names.hpp"

namespace toepoke {
namespace {

bool has_keeper(const Formation& formation) { return !formation.empty() && formation.front().role == Role::Keeper; }

std::string described(std::ptrdiff_t players, bool keeper) {
  return fmt::format("{} players {} a keeper", players, keeper ? "with" : "without");
}

}  // namespace

Formation read_formation(const Yaml& file) {
  file.allow_only({"spots"});
  Formation formation;
  for (const Yaml& item : file["spots"].items()) {
    item.allow_only({"role", "place"});
    const Role role = item["role"].as<Role>(role_names);
    if (role == Role::Keeper && !formation.empty()) item.fail("only the first spot can be the keeper");
    formation.push_back({role, role == Role::Keeper ? Vec2{-1, 0} : item["place"].vec2(1)});
  }
  return formation;
}

Formation load_formation(const std::string& id) { return read_formation(Yaml::load(data_file("formations", id))); }

bool suits(const Formation& formation, const Mode& mode) {
  return std::ssize(formation) == mode.team_size && has_keeper(formation) == mode.keepers;
}

std::string formation_named_by(const Yaml& value, const Mode& mode) {
  std::string id = data_id_named_by(value, "formations");
  const Formation formation = load_formation(id);
  if (!suits(formation, mode)) {
    value.fail(fmt::format("{} is for {}; {} needs {}", id, described(std::ssize(formation), has_keeper(formation)),
                           mode.id, described(mode.team_size, mode.keepers)));
  }
  return id;
}

}  // namespace toepoke
