#include "content/mode_file.hpp"

#include "content/locations.hpp"
#include "match/side.hpp"

namespace toepoke {
namespace {

Pitch read_pitch(const Yaml& file) {
  const Yaml field = file["pitch"];
  const Yaml goal = file["goal"];
  const Yaml area = file["area"];
  field.allow_only({"length", "width", "walls", "corner_radius", "circle_radius"});
  goal.allow_only({"width", "height", "depth", "post_radius"});
  area.allow_only({"length", "width"});

  Pitch pitch{.length = field["length"].number(30, 130), .width = field["width"].number(20, 90)};
  pitch.walls = field["walls"].boolean();
  if (!pitch.walls) field["walls"].fail("the referee knows no throw-ins or corners, so 'walls' must be true");
  pitch.goal_width = goal["width"].number(2, pitch.width / 2);
  pitch.goal_height = goal["height"].number(1, 5);
  pitch.goal_depth = goal["depth"].number(1.5, 5);
  pitch.post_radius = goal["post_radius"].number(0.03, 0.3);
  pitch.corner_radius = field["corner_radius"].number(0, std::min(pitch.length, pitch.width) / 5);
  pitch.circle_radius = field["circle_radius"].number(2, std::min(pitch.length, pitch.width) / 3);
  pitch.area_length = area["length"].number(3, pitch.length / 3);
  pitch.area_width = area["width"].number(pitch.goal_width, pitch.width);
  pitch.ball_radius = file["ball_radius"].number(0.1, 0.4);
  return pitch;
}

}  // namespace

Mode read_mode(const Yaml& file, const std::string& id) {
  file.allow_only({"team_size", "surface", "pitch", "goal", "area", "ball_radius"});
  return {.id = id,
          .team_size = file["team_size"].integer(2, max_team_size),
          .surface = data_id_named_by(file["surface"], "surfaces"),
          .pitch = read_pitch(file)};
}

}  // namespace toepoke
