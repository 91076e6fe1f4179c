// Runs Dear ImGui in an SFML window. All that differs between its versions, from 1.86 to 1.92, is in imgui_bridge.cpp.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>

#include <SFML/Window/Event.hpp>

struct ImDrawList;

namespace sf {
class RenderWindow;
}

namespace toepoke::overlay {

class ImGuiBridge {
 public:
  // The window must outlive it.
  explicit ImGuiBridge(sf::RenderWindow& window);
  ImGuiBridge(const ImGuiBridge&) = delete;
  ImGuiBridge& operator=(const ImGuiBridge&) = delete;
  ~ImGuiBridge();

  // Presses and releases are fed in one to a frame, so that none is lost however slow the frames are.
  void handle(const sf::Event& event) { events_.push_back(event); }
  // Drops whatever is waiting, held down, being typed in or dropped down.
  void let_go();

  // `em` is the height of the text in pixels.
  void begin_frame(double em, double seconds);
  void end_frame();

  // In this frame. A key that is held repeats if it is asked to.
  [[nodiscard]] bool pressed(sf::Keyboard::Key key) const { return held_ == key && held_for_ == 0; }
  [[nodiscard]] bool pressed_or_repeated(sf::Keyboard::Key key) const;

  // A text field or a dropdown has it, or may be about to get it from a click.
  [[nodiscard]] bool has_the_keyboard() const;
  // There is input still to be taken in, or something is being held down.
  [[nodiscard]] bool is_busy() const;

 private:
  bool feed(const sf::Event& event);
  void release_all();
  void load_fonts(float em);

  sf::RenderWindow& window_;
  float em_ = 0;
  std::deque<sf::Event> events_;
  std::optional<sf::Keyboard::Key> held_;
  double held_for_ = 0;       // s
  int has_keyboard_for_ = 0;  // frames
};

// Text is bold for as long as this lives.
class Bold {
 public:
  Bold();
  Bold(const Bold&) = delete;
  Bold& operator=(const Bold&) = delete;
  ~Bold();
};

// Draws the list's path as a line, and clears it.
void stroke(ImDrawList& list, unsigned colour, float width, bool closed = false);

}  // namespace toepoke::overlay
