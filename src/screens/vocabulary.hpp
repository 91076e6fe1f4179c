// The few names from other folders that every screen says on every other line.
#pragma once

#include "input/devices.hpp"
#include "widgets/pen.hpp"

namespace toepoke::screens {

using input::Device;
using input::Nav;
using input::Press;
using view::Box;
using view::Pixel;
using widgets::Pen;
using widgets::Prompt;
namespace colours = view::colours;
namespace menu = widgets::menu;

}  // namespace toepoke::screens
