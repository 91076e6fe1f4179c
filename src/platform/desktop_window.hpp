// The window as the desktop sees it: its place, full screen, the focus and the close button.
//
// SFML only draws in it. A window of SFML's own can open off screen, has to be made anew for full screen, and then goes
// to the primary monitor, or crashes if that is switched off.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include "platform/display.hpp"

namespace toepoke::platform {

// The one that the pointer is on, in the desktop's pixels.
[[nodiscard]] sf::IntRect monitor_in_use(const DisplayConnection& display);

class DesktopWindow {
 public:
  enum class Event : std::uint8_t { Closed, LostFocus, GainedFocus };

  // It is hidden until SFML is given its handle. It reads all of the connection's events.
  DesktopWindow(DisplayConnection display, sf::IntRect area, bool fullscreen);
  DesktopWindow(const DesktopWindow&) = delete;
  DesktopWindow& operator=(const DesktopWindow&) = delete;
  ~DesktopWindow();

  [[nodiscard]] sf::WindowHandle handle() const { return window_; }

  // A key that the desktop takes for itself, such as volume, is no loss of the focus.
  std::vector<Event> poll() {
    read_the_desktop();
    return std::exchange(unread_, {});
  }

  // On the monitor that it is on. The desktop's own keys and menus change this too.
  void set_fullscreen(bool fullscreen);
  [[nodiscard]] bool fullscreen() const { return fullscreen_; }

 private:
  void read_the_desktop();

  // Covers the monitor or goes back to where it was, where no window manager does that.
  void place_itself();

  DisplayConnection display_;
  sf::WindowHandle window_;
  sf::IntRect windowed_area_;
  bool fullscreen_;
  std::vector<Event> unread_;
};

}  // namespace toepoke::platform
