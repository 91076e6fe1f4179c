#include "screens/people/people_grid.hpp"

#include "view/paint/shapes.hpp"

namespace toepoke::screens {

void PeopleGrid::draw_item(Pen& pen, int item, Box area) const {
  const auto& [person, label, colour] = plates_[item];
  const int y = area.top + area.height / 2;
  view::draw_raised_plate(pen.painter(), area, item == chosen() ? menu::lit : colour);
  if (!person) {
    pen.write(label, {area.left + area.width / 2, y - 3}, area.width, menu::central({.outline = true}));
    return;
  }
  widgets::draw_person(pen, *person, {area.left + 2, y}, {.outline = true});
  pen.write(label, {view::right_of(area) - 5, y - 3}, area.width - widgets::person_width - 8,
            menu::aligned({.colour = colours::gold.light, .outline = true}, view::Align::Right));
}

}  // namespace toepoke::screens
