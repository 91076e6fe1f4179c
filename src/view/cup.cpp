#include "view/cup.hpp"

#include "files/locations.hpp"
#include "files/yaml.hpp"
#include "view/paint/colours.hpp"

namespace toepoke::view {

Stamp load_cup() {
  const files::Yaml file = files::Yaml::load(files::game_root() / "sprites" / "trophy.yaml");
  file.allow_only({"cup"});
  return read_stamps(file["cup"], "wlmdk").front();
}

void draw_cup(Painter& painter, const Stamp& cup, Pixel top_left) {
  const Ramp& gold = colours::gold;
  outlined(painter, colours::ink, [&](Painter& on) {
    draw_stamp(
        on, cup, top_left,
        {{'w', colours::white}, {'l', gold.light}, {'m', gold.mid}, {'d', gold.dark}, {'k', colours::panel.mid}});
  });
}

}  // namespace toepoke::view
