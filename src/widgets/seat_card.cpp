#include "widgets/seat_card.hpp"

#include "view/badges.hpp"
#include "view/paint/shapes.hpp"
#include "widgets/next_up.hpp"

namespace toepoke::widgets {

using namespace menu;

void draw_seat_card(Pen& pen, const SeatCard& card, Box area) {
  constexpr int badge_room = 23;
  constexpr int name_from = 45;
  constexpr int name_room = 98;
  const int y = area.top + area.height / 2;
  const Identity& who = card.person.who;
  const auto state = static_cast<std::size_t>(card.state);

  view::draw_raised_plate(pen.painter(), area, std::array{colours::panel, blue, green}.at(state));
  pen.painter().fill({area.left, area.top, badge_room, area.height}, colours::panel.dark);
  view::draw_badge(pen.painter(), pen.font(), who, {area.left + badge_room / 2, y});
  draw_head(pen, card.person, {area.left + 34, y});
  pen.write(who.title(), {area.left + name_from, y - 9}, name_room, {.outline = true});
  pen.write(card.device, {area.left + name_from, y + 3}, name_room, plain);
  draw_handicap(pen, card.handicap, {area.left + name_from + name_room - 10, y + 5});

  const int room = area.width - name_from - name_room - 4;
  const int x = view::right_of(area) - 2 - room / 2;
  if (card.state == SeatCard::State::Ready) {
    pen.write("Ready!", {x, y - 7}, room, central({}, 2));
    return;
  }
  pen.write(card.heading, {x, y - 9}, room, central(heading));
  pen.write(card.detail, {x, y + 3}, room, central(card.state == SeatCard::State::Naming ? plain : quiet));
  if (card.state != SeatCard::State::Naming) return;
  pen.icon(Icon::Left, {x - room / 2 + 8 - pen.bob(), y - 6}, white);
  pen.icon(Icon::Right, {x + room / 2 - 8 + pen.bob(), y - 6}, white);
}

}  // namespace toepoke::widgets
