#include "screens/grid_screen.hpp"

#include "screens/console.hpp"
#include "screens/menu_screen.hpp"

namespace toepoke::screens {
namespace {

constexpr int columns = 3;
constexpr int rows_shown = 12;
constexpr int cell_height = 22;

}  // namespace

int GridScreen::rows() const { return (count() + columns - 1) / columns; }

void GridScreen::press(const Press& press) {
  if (!is_direction(press.nav)) {
    press_on(chosen(), press.pauses() && !start_picks() ? Nav::Back : press.nav);
    return;
  }
  if (is_left_or_right(press.nav)) {
    move_to(stepped(chosen(), step_of(press.nav), count()));
  } else {
    const int row = stepped(chosen() / columns, step_of(press.nav), rows());
    move_to(std::min(row * columns + chosen() % columns, count() - 1));
  }
  console().play(audio::Sound::Move);
}

Prompt GridScreen::done_prompt() const {
  return {console().key_labels.of_pause(console().in_hand()), "Done", Nav::Back};
}

void GridScreen::draw_grid(Pen& pen, std::string_view title, std::vector<Prompt> prompts) const {
  const Box grid{menu::body.left, menu::body.top + 2, menu::body.width, rows_shown * cell_height - 4};
  const int cell_width = grid.width / columns;
  const int first = widgets::first_in_view(cursor_.scrolled_to / columns, rows(), rows_shown) * columns;
  const int end = std::min(first + rows_shown * columns, count());
  pen.page(title);
  for (int item = first; item < end; ++item) {
    const Pixel cell{grid.left + item % columns * cell_width, grid.top + (item - first) / columns * cell_height};
    const Box plate{cell + Pixel{3, 0}, {cell_width - 6, cell_height - 4}};
    draw_item(pen, item, plate);
    pen.hot_spot({plate, item});
  }
  widgets::draw_scroll_arrows(pen, grid, first > 0, end < count());
  prompts.insert(prompts.begin(), {console().key_labels.of_movement(console().in_hand()), "Move"});
  pen.footer(prompts);
}

}  // namespace toepoke::screens
