// What stands behind the far stand's first rows, and gives each kind of stadium its face.
#pragma once

#include "view/stadium/setting.hpp"

namespace toepoke::view {

struct Facade {
  std::vector<Box> built;  // where nobody can sit
  std::vector<Box> signs;  // which no flag should hide
};

Facade paint_facade(Painter& painter, Painter& lights, const Setting& setting);

}  // namespace toepoke::view
