// What the menus are drawn with: the match's own art, and the icons of sprites/menu.yaml.
#pragma once

#include "view/art.hpp"
#include "view/paint/colours.hpp"
#include "view/portraits.hpp"

namespace toepoke::widgets {

namespace colours = view::colours;
using view::Align;
using view::Box;
using view::Painter;
using view::Pixel;
using view::TextStyle;

struct MenuArt {
  view::Art match;
  std::vector<view::Stamp> icons;  // by Icon
  view::Portraits portraits;
};

// Throws FileError.
MenuArt load_menu_art();

}  // namespace toepoke::widgets
