// A screen that is a list of choices. It asks for the list afresh whenever it needs it, so nothing in it can go stale.
#pragma once

#include <functional>

#include "screens/console.hpp"
#include "widgets/rows.hpp"

namespace toepoke::screens {

struct MenuItem {
  widgets::MenuRow row;
  std::string about;
  std::function<void()> choose;        // with none, confirming turns it forwards
  std::function<void(int step)> turn;  // by -1 or 1
};

MenuItem button(std::string label, std::string about, std::function<void()> choose);
MenuItem toggle(std::string label, bool& value, std::string about);
MenuItem dial(std::string label, std::string value, std::string about, std::function<void(int step)> turn);
MenuItem gauge(std::string label, int& value, int highest, std::string about);

// A step through `count` places, which comes round again.
constexpr int stepped(int place, int step, int count) { return view::wrapped(place + step, count); }

// The same through an enum's values.
template <class Enum, std::size_t Count>
constexpr Enum stepped(Enum value, int step, const std::array<std::string_view, Count>& /*names*/) {
  return static_cast<Enum>(stepped(static_cast<int>(value), step, static_cast<int>(Count)));
}

// As in "head guard", for `head_guard`.
std::string in_words(std::string_view name);

template <class Enum, std::size_t Count>
MenuItem dial(std::string label, Enum& value, const std::array<std::string_view, Count>& names,
              std::string about = "") {
  return dial(std::move(label), in_words(name_of(value, names)), std::move(about),
              [&value, &names](int step) { value = stepped(value, step, names); });
}

// Through some words. One that is not among them is shown until the dial is turned, and an empty one as `for_none`.
MenuItem word_dial(std::string label, std::string& word, std::vector<std::string_view> words, std::string about = "",
                   std::string_view for_none = "");

class MenuScreen : public Screen {
 public:
  using Screen::Screen;

  void press(const Press& press) override;
  void point_at(int item) override { cursor_.chosen = item; }

 protected:
  virtual std::vector<MenuItem> items() = 0;
  [[nodiscard]] virtual std::vector<Prompt> more_prompts() const { return {}; }
  // Then left and right go from one to the other, so none of its items should turn.
  [[nodiscard]] virtual bool has_two_columns() const { return false; }
  virtual void back() { console().screens.close(*this); }

  // The rows, with the chosen one's explanation and the prompts.
  void draw_menu(Pen& pen, Box area, widgets::RowSize size, std::string_view back_action = "Back");

  // The same, in a dialog that fits them.
  void draw_dialog(Pen& pen, std::string_view title, std::string_view back_action = "Back");

  [[nodiscard]] int chosen() const { return cursor_.chosen; }
  void move_to(int item) { cursor_.move_to(item); }

 private:
  widgets::Cursor cursor_;
};

}  // namespace toepoke::screens
