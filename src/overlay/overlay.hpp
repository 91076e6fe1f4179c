// The AI overlay as it is seen and worked. What it does to a game is all in workbench/workbench.hpp.
#pragma once

#include <memory>

#include "overlay/layout.hpp"

namespace sf {
class Event;
class RenderWindow;
}  // namespace sf

namespace toepoke::view {
class MatchView;
}

namespace toepoke::overlay {

class Workbench;

class Overlay {
 public:
  // The window must outlive it. Nothing is loaded until it is first used.
  explicit Overlay(sf::RenderWindow& window);
  ~Overlay();

  // Only while it is open. It misses releases while it is not, so call `let_go` whenever that changes.
  void handle(const sf::Event& event);
  void let_go();

  // Over the picture that the view has just drawn, and that has been put where the layout says.
  void draw(Workbench& bench, const OverlayLayout& layout, const view::MatchView& view, double seconds);

  [[nodiscard]] bool has_the_keyboard() const;
  // It needs frames even though the game is paused.
  [[nodiscard]] bool is_busy() const;

 private:
  struct Parts;

  Parts& parts();

  sf::RenderWindow& window_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace toepoke::overlay
