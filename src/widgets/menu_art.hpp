// What the menus are drawn with: the match's own art, and the icons of sprites/menu.yaml.
#pragma once

#include "view/art.hpp"

namespace toepoke {

struct MenuArt {
  Art match;
  std::vector<Stamp> icons;  // by Icon
};

// Throws FileError.
MenuArt load_menu_art();

}  // namespace toepoke
