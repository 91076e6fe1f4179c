// A window that shows the 640x360 canvas at the largest whole-number scale that fits, so pixels stay square.
// In a window too small for that, it shrinks.
#pragma once

#include <optional>
#include <string>

#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Shader.hpp>

#include "core/vec.hpp"

namespace toepoke {

class PixelWindow {
 public:
  PixelWindow(std::optional<int> scale, bool fullscreen);

  sf::RenderWindow& window() { return window_; }
  sf::RenderTarget& canvas() { return canvas_; }

  // True if that is a change, which makes the window anew.
  bool set_fullscreen(bool fullscreen);

  // Covers the window with the canvas. More can be drawn over it before the window is displayed.
  void show_canvas();

  // The same in a part of the window, at a scale that need not be whole.
  void show_canvas(Vec2 corner, double scale);

  // What has been drawn and not yet displayed. Throws FileError.
  void save(const std::string& file) const;

 private:
  void open();
  [[nodiscard]] double scale() const;

  sf::Vector2u windowed_size_;
  bool fullscreen_;
  sf::RenderWindow window_;
  sf::RenderTexture canvas_;
  std::optional<sf::Shader> sharp_scaling_;  // once it has been needed
};

}  // namespace toepoke
