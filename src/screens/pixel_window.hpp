// A window that shows the 640x360 canvas as large as will fit, with crisp pixels of one size.
#pragma once

#include <optional>
#include <set>
#include <string>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/System/Clock.hpp>
#include <SFML/Window/Event.hpp>

#include "core/vec.hpp"
#include "platform/desktop_window.hpp"

namespace toepoke::screens {

// At which a window takes most of the monitor in use. It is at least 1.
[[nodiscard]] double scale_to_suit(const platform::DisplayConnection& display);

class PixelWindow {
 public:
  // In the middle of the monitor in use. The connection must outlive everything of SFML's.
  PixelWindow(const platform::DisplayConnection& display, double scale, bool fullscreen);

  platform::DesktopWindow& on_desktop() { return on_desktop_; }
  sf::RenderWindow& window() { return window_; }
  sf::RenderTarget& canvas() { return canvas_; }

  // SFML's events. Holding a key is one press, however it repeats.
  std::optional<sf::Event> poll();

  // The pointer is hidden unless this has been called in the last moment.
  void wake_pointer();
  void hide_idle_pointer();

  // Covers the window with the canvas. More can be drawn over it before the window is displayed.
  void show_canvas();

  // The same in a part of the window, at a scale that need not be whole.
  void show_canvas(Vec2 corner, double scale);

  // Where a pixel of the window is on a canvas that covers it.
  [[nodiscard]] sf::Vector2i on_canvas(sf::Vector2i in_window) const;

  // What has been drawn and not yet displayed. Throws FileError.
  void save(const std::string& file) const;

 private:
  platform::DesktopWindow on_desktop_;
  sf::RenderWindow window_;
  sf::RenderTexture canvas_;
  std::optional<sf::Shader> sharp_scaling_;  // once it has been needed
  std::optional<sf::Clock> pointer_idle_;    // while it shows
  std::set<sf::Keyboard::Key> held_;
};

}  // namespace toepoke::screens
