// A page of plates in rows and columns, which scrolls: the ground of any screen that chooses among many things.
#pragma once

#include <string_view>
#include <vector>

#include "screens/screen.hpp"
#include "widgets/rows.hpp"

namespace toepoke::screens {

class GridScreen : public Screen {
 public:
  using Screen::Screen;

  void press(const Press& press) final;
  void point_at(int item) final { cursor_.chosen = item; }

 protected:
  // At least one.
  [[nodiscard]] virtual int count() const = 0;
  // Anything but a direction. Start is Back, so that it finishes a list of picks, unless `start_picks`.
  virtual void press_on(int item, Nav nav) = 0;
  [[nodiscard]] virtual bool start_picks() const { return false; }
  virtual void draw_item(Pen& pen, int item, Box plate) const = 0;

  [[nodiscard]] Prompt done_prompt() const;
  void draw_grid(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const;

  [[nodiscard]] int chosen() const { return std::min(cursor_.chosen, count() - 1); }
  void move_to(int item) { cursor_.move_to(item); }

 private:
  [[nodiscard]] int rows() const;

  widgets::Cursor cursor_;
};

}  // namespace toepoke::screens
