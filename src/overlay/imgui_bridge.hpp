// Runs Dear ImGui in an SFML window. Debian's build carries the OpenGL 2 renderer, so only input is left to do.
#pragma once

#include <array>

namespace sf {
class Event;
class RenderWindow;
}  // namespace sf

namespace toepoke {

class ImGuiBridge {
 public:
  // The window must outlive it.
  explicit ImGuiBridge(sf::RenderWindow& window);
  ImGuiBridge(const ImGuiBridge&) = delete;
  ImGuiBridge& operator=(const ImGuiBridge&) = delete;
  ~ImGuiBridge();

  void handle(const sf::Event& event);
  void begin_frame(double seconds);
  void end_frame();

 private:
  sf::RenderWindow& window_;
  std::array<bool, 3> down_{};
  std::array<bool, 3> clicked_{};  // kept for a frame, or ImGui would miss a quick click
};

}  // namespace toepoke
