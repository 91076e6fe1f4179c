#include "catalogue/formation_file.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "catalogue/data_files.hpp"
#include "catalogue/team_file.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

bool has_keeper(const Formation& formation) { return !formation.empty() && formation.front().role == Role::Keeper; }

std::string described(std::ptrdiff_t players, bool keeper) {
  return fmt::format("{} players {} a keeper", players, keeper ? "with" : "without");
}

Orders read_orders(const files::Yaml& spot) {
  Orders orders;
  if (const auto job = spot.find("job")) orders.job = job->as<SpotJob>(spot_job_names);
  if (const auto takes = spot.find("takes")) {
    for (const files::Yaml& kind : takes->is_list() ? takes->items() : std::vector{*takes})
      orders.takes(kind.as<DeadBall>(dead_ball_names)) = true;
  }
  if (const auto routine = spot.find("routine")) {
    orders.routine = routine->as<Routine>(routine_names);
    if (!orders.takes(DeadBall::Corners) && !orders.takes(DeadBall::FreeKicks))
      routine->fail("a routine is for the spot that takes the corners or free kicks; add 'takes: [corners]'");
  }
  return orders;
}

void refuse_a_second_taker(const files::Yaml& item, const Orders& orders, const Formation& earlier) {
  for (std::size_t kind = 0; kind < dead_ball_names.size(); ++kind) {
    const auto takes_them = [&](const Spot& spot) { return spot.orders.taken.at(kind); };
    if (orders.taken.at(kind) && std::ranges::any_of(earlier, takes_them))
      item.fail(fmt::format("an earlier spot takes the {}; choose one", dead_ball_names.at(kind)));
  }
}

files::YamlValue yaml_of(const Spot& spot) {
  files::YamlValue map = files::YamlValue::map({{"role", name_of(spot.role, role_names)}});
  if (spot.role != Role::Keeper) map.add("place", std::array{spot.place.x, spot.place.y});
  if (spot.orders.job != SpotJob::None) map.add("job", name_of(spot.orders.job, spot_job_names));
  std::vector<std::string_view> takes;
  for (std::size_t kind = 0; kind < dead_ball_names.size(); ++kind) {
    if (spot.orders.taken.at(kind)) takes.push_back(dead_ball_names.at(kind));
  }
  if (!takes.empty()) map.add("takes", takes);
  if (spot.orders.routine) map.add("routine", name_of(*spot.orders.routine, routine_names));
  return map;
}

}  // namespace

FormationDocument read_formation_document(const files::Yaml& file) {
  file.allow_only({"name", "about", "spots"});
  FormationDocument document{.spots = read_spots(file["spots"])};
  if (const auto name = file.find("name")) document.name = read_words(*name, "'name'", longest_name);
  if (const auto about = file.find("about")) document.about = about->prose();
  return document;
}

std::string formation_text(const FormationDocument& document) {
  files::YamlValue file = files::YamlValue::map();
  if (!document.name.empty()) file.add("name", document.name);
  if (!document.about.empty()) file.add("about", document.about);
  file.add("spots", yaml_of(document.spots));
  return file.text();
}

files::YamlValue yaml_of(const Formation& formation) {
  return formation | std::views::transform([](const Spot& spot) { return yaml_of(spot); });
}

Formation read_formation(const files::Yaml& file) { return read_formation_document(file).spots; }

Formation read_spots(const files::Yaml& spots) {
  Formation formation;
  for (const files::Yaml& item : spots.items()) {
    item.allow_only({"role", "place", "job", "takes", "routine"});
    const Role role = item["role"].as<Role>(role_names);
    if (role == Role::Keeper && !formation.empty()) item.fail("only the first spot can be the keeper");
    const Orders orders = read_orders(item);
    if (role == Role::Keeper && orders != Orders{}) item.fail("the keeper has no job but the goal, and takes nothing");
    refuse_a_second_taker(item, orders, formation);
    formation.push_back({role, role == Role::Keeper ? Vec2{-1, 0} : item["place"].vec2(1), orders});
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
