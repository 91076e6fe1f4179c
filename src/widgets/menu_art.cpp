#include "widgets/menu_art.hpp"

#include "core/names.hpp"
#include "files/locations.hpp"

namespace toepoke::widgets {

MenuArt load_menu_art() {
  constexpr auto icon_names = words("gamepad", "keyboard", "ball", "star", "left", "right", "up", "down", "d_pad",
                                    "cross", "circle", "square", "triangle");
  const files::Yaml file = files::Yaml::load(files::game_root() / "sprites" / "menu.yaml");
  file.allow_only(icon_names);
  MenuArt art{.match = view::load_art()};
  for (const std::string_view name : icon_names) art.icons.push_back(view::read_stamps(file[name], "lmdk").front());
  return art;
}

}  // namespace toepoke::widgets
