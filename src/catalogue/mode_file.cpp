#include "catalogue/mode_file.hpp"

#include "catalogue/data_files.hpp"
#include "catalogue/formation_file.hpp"
#include "match/side.hpp"

namespace toepoke::catalogue {
namespace {

double number_or_none(const files::Yaml& map, std::string_view key, double highest) {
  const auto value = map.find(key);
  return value ? value->number(0, highest) : 0;
}

Pitch read_pitch(const files::Yaml& file) {
  const files::Yaml field = file["pitch"];
  const files::Yaml goal = file["goal"];
  const files::Yaml area = file["area"];
  field.allow_only({"length", "width", "walls", "corner_radius", "run_off", "circle_radius", "corner_arc"});
  goal.allow_only({"width", "height", "depth", "post_radius"});
  area.allow_only({"length", "width", "penalty_spot", "goal_area_length", "goal_area_width"});

  Pitch pitch{.length = field["length"].number(30, 130), .width = field["width"].number(20, 90)};
  pitch.walls = field["walls"].boolean();
  pitch.goal_width = goal["width"].number(2, pitch.width / 2);
  pitch.goal_height = goal["height"].number(1, 5);
  pitch.goal_depth = goal["depth"].number(1.5, 5);
  pitch.post_radius = goal["post_radius"].number(0.03, 0.3);
  if (const auto unused = field.find(pitch.walls ? "run_off" : "corner_radius")) {
    unused->fail("'corner_radius' is for a pitch with walls, and 'run_off' for one without; remove this one");
  }
  pitch.corner_radius = number_or_none(field, "corner_radius", std::min(pitch.length, pitch.width) / 5);
  if (!pitch.walls) pitch.run_off = field["run_off"].number(pitch.goal_depth + 1.5, 10);
  pitch.corner_arc = number_or_none(field, "corner_arc", 3);
  pitch.circle_radius = field["circle_radius"].number(2, std::min(pitch.length, pitch.width) / 3);
  pitch.area_length = area["length"].number(3, pitch.length / 3);
  pitch.area_width = area["width"].number(pitch.goal_width, pitch.width);
  pitch.penalty_distance = area["penalty_spot"].number(2, pitch.length / 3);
  pitch.goal_area_length = number_or_none(area, "goal_area_length", pitch.area_length);
  pitch.goal_area_width = number_or_none(area, "goal_area_width", pitch.area_width);
  pitch.ball_radius = file["ball_radius"].number(0.1, 0.4);
  return pitch;
}

}  // namespace

Laws read_laws(const files::Yaml& map, bool unsaid) {
  map.allow_only({"offside", "fouls", "cards"});
  const auto holds = [&](std::string_view law) { return map.find(law) ? map[law].boolean() : unsaid; };
  return {holds("offside"), holds("fouls"), holds("cards")};
}

Mode read_mode(const files::Yaml& file, const std::string& id, const DataFiles& files) {
  file.allow_only({"about", "order", "team_size", "fewest_players", "keepers", "formation", "surface", "venue", "laws",
                   "pitch", "goal", "area", "ball_radius", "tunables"});
  Mode mode{.id = id,
            .team_size = file["team_size"].integer(2, max_team_size),
            .keepers = file["keepers"].boolean(),
            .surface = files.id_named_by(file["surface"], FileKind::Surface),
            .venue = file["venue"].as<Venue>(venue_names),
            .laws = file.find("laws") ? read_laws(file["laws"], false) : Laws{},
            .pitch = read_pitch(file)};
  const auto fewest = file.find("fewest_players");
  mode.fewest_players = fewest ? fewest->integer(2, mode.team_size) : 2;
  mode.formation = formation_named_by(file["formation"], mode, files);
  return mode;
}

}  // namespace toepoke::catalogue
