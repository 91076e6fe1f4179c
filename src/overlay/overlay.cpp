#include "overlay/overlay.hpp"

#include "overlay/panel.hpp"

namespace toepoke {

void Overlay::handle(const sf::Event& event) {
  if (open_) bridge_.handle(event);
}

Observer* Overlay::observer_for(const Game& game) {
  if (!open_) {
    notebook_ = {};
    return nullptr;
  }
  notebook_.turn_page(game.match());
  return &notebook_;
}

void Overlay::draw(const Game& game, const ToWindow& to_window, double seconds) {
  if (!open_) return;
  bridge_.begin_frame(seconds);
  draw_layers(layers_, game, notebook_, to_window);
  draw_panel(layers_, game, notebook_);
  bridge_.end_frame();
}

}  // namespace toepoke
