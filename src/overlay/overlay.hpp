// The AI overlay. It only watches: a match plays the same whether it is open or closed.
#pragma once

#include "overlay/imgui_bridge.hpp"
#include "overlay/layers.hpp"

namespace toepoke {

class Overlay {
 public:
  Overlay(sf::RenderWindow& window, bool open) : bridge_{window}, open_{open} {}

  void toggle() { open_ = !open_; }
  void handle(const sf::Event& event);

  // For the game's next tick; null while it is closed.
  Observer* observer_for(const Game& game);

  // At the window's own resolution, over whatever is there.
  void draw(const Game& game, const ToWindow& to_window, double seconds);

 private:
  ImGuiBridge bridge_;
  bool open_;
  Layers layers_;
  Notebook notebook_;
};

}  // namespace toepoke
