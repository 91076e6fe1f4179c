// One screen of the game: a menu, a match, a result. They stand in a stack, and only the top one is worked and drawn.
// Behind it shows the nearest scene, which is a picture that fills the canvas.
#pragma once

#include <memory>
#include <string_view>

#include "screens/vocabulary.hpp"

namespace toepoke::screens {

class Console;

class Screen {
 public:
  // Pad scripts wait for a screen by its name.
  Screen(Console& console, std::string_view name) : console_{console}, name_{name} {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  [[nodiscard]] std::string_view name() const { return name_; }

  // While it is on top. A FileError from `press` is shown as a notice.
  virtual void press(const Press& press) = 0;
  virtual void press_by_stranger(const input::StrangerPress& /*press*/) {}
  // The mouse is over that item of a hot spot.
  virtual void point_at(int /*item*/) {}
  // The mouse's button has gone down there. A screen that takes hold of something hears of each move until it comes up.
  virtual bool take_hold(Pixel /*place*/) { return false; }
  virtual void drag_to(Pixel /*place*/) {}
  virtual void let_go() {}
  // A letter as the keyboard's layout makes it, or a backspace. Its key comes as a press too.
  virtual void type(char32_t /*letter*/) {}
  virtual void tick() {}
  virtual void draw(Pen& pen) = 0;
  virtual void lose_focus() {}

  // People play in it, and may pause it at any moment. See BusyThumbs.
  [[nodiscard]] virtual bool is_played() const { return false; }

  // It is on top again.
  virtual void resume() {}

  // It is being closed, by whatever means.
  virtual void leave() {}

  // Ticks come this much faster than sixty a second.
  [[nodiscard]] virtual double pace() const { return 1; }

  // It is on top, and yet nothing in it will move until it is told to.
  [[nodiscard]] virtual bool stands_still() const { return false; }

  // Most screens hear only those who have joined, and in the frame that opens them only whoever did so. These hear all.
  [[nodiscard]] virtual bool hears_everyone() const { return false; }

  [[nodiscard]] virtual bool has_scene() const { return false; }
  // `blend` runs from the tick before (0) to the last (1).
  virtual void draw_scene(sf::RenderTarget& /*canvas*/, double /*blend*/) {}
  // In place of `tick`, while its scene shows behind another screen.
  virtual void tick_behind() {}
  [[nodiscard]] virtual bool moves_behind() const { return false; }

 protected:
  [[nodiscard]] Console& console() const { return console_; }

 private:
  Console& console_;
  std::string_view name_;
};

using OwnedScreen = std::unique_ptr<Screen>;

}  // namespace toepoke::screens
