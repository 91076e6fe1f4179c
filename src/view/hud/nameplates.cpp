#include "view/badges.hpp"
#include "view/hud/parts.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int widest = 112;
constexpr int line = Font::height + 1;
constexpr int height = 2 * line + 1;
constexpr int gap = 3;
constexpr int badge_room = 20;
constexpr int number_room = 14;

}  // namespace

PerPlayer<Nameplate> nameplates_of(const Snapshot& now, Pixel room) {
  PerPlayer<Nameplate> plates;
  for (PlayerIndex index = 0; index < now.players.size(); ++index) {
    if (now.players[index].seat) plates.push_back({index});
  }
  if (plates.empty()) return plates;

  // By seat, so that a plate stays put when its person switches player.
  std::ranges::sort(plates, {}, [&](const Nameplate& plate) {
    return std::pair{now.players[plate.player].side, *now.players[plate.player].seat};
  });
  const int pitch = std::min((room.x - gap) / plates.size(), widest + gap);
  for (int place = 0; place < plates.size(); ++place) {
    const bool at_home = now.players[plates[place].player].side == Side::Home;
    const int left = at_home ? gap + place * pitch : room.x - (plates.size() - place) * pitch;
    plates[place].area = {left, room.y - height, pitch - gap, height};
  }
  return plates;
}

void draw_nameplate(Painter& painter, const Font& font, const Identity& who, const Footballer& footballer,
                    const Ramp& shirt, Box area) {
  draw_plate(painter, area, colours::panel.dark);
  painter.fill({area.left, bottom_of(area) - 1, area.width, 1}, shirt.mid);

  // A narrow plate has the bare marker over the number, which leaves the rest to the name.
  const bool narrow = area.width < widest;
  if (narrow) {
    const int middle = area.left + number_room / 2;
    draw_marker_shape(painter, who.marker, {middle - 3, area.top, 7, 7}, colours::of_marker(who.marker).light);
    font.draw(painter, std::to_string(footballer.number), {middle, area.top + line}, {.align = Align::Centre});
  } else {
    draw_badge(painter, font, who, {area.left + badge_room / 2, area.top + area.height / 2});
  }

  const std::string_view trait = title_of(footballer.trait);
  const Pixel at{area.left + (narrow ? number_room : badge_room), area.top + (trait.empty() ? line / 2 : 0)};
  const int room = right_of(area) - at.x;
  font.draw(painter, font.fitted(narrow ? footballer.name : number_and_name(footballer), room), at,
            {.lower = colours::steel.mid});
  font.draw(painter, font.fitted(trait, room), at + Pixel{0, line}, trait_lettering);
}

}  // namespace toepoke::view
