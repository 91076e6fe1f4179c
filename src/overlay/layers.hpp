// What the overlay draws on the pitch.
#pragma once

#include <functional>

#include "game/game.hpp"
#include "overlay/notebook.hpp"

namespace toepoke {

struct Layers {
  bool path = true;
  bool times = true;
  bool options = true;
  bool shape = false;
  bool touches = false;
};

// From a point in metres to the window's pixels.
using ToWindow = std::function<Vec2(Vec3)>;

void draw_layers(const Layers& layers, const Game& game, const Notebook& notebook, const ToWindow& to_window);

}  // namespace toepoke
