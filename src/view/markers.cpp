#include "view/markers.hpp"

#include "view/badges.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double ring_squash = 0.62;
constexpr Paint faint{colours::chalk, 130};

constexpr int bar_width = 25;
constexpr double fresh = 0.95;  // stamina above which its bar is hidden
constexpr double winded = 0.3;

constexpr int tag_clearance = 11;

// Its base is `from` pixels out from `centre` along a unit vector, and its point `to`. `squash` lays it on the grass.
void draw_arrowhead(Painter& painter, Pixel centre, Vec2 direction, double from, double to, double squash,
                    Paint paint) {
  const auto corner = [&](double forward, double left) {
    const Vec2 offset = turned_by({forward, left}, direction);
    return exact(centre) + Vec2{offset.x, -offset.y * squash};
  };
  const double half_base = (to - from) * 0.75;
  draw_polygon(painter, {corner(to, 0), corner(from, half_base), corner(from, -half_base)}, paint);
}

void draw_power(Painter& painter, Pixel top_left, double power) {
  constexpr std::array cells{colours::teal, colours::teal, colours::gold, colours::gold, colours::orange, colours::red};
  constexpr int cell_width = (bar_width - 1) / static_cast<int>(cells.size());
  constexpr int height = 4;
  draw_plate(painter, {top_left, {bar_width, height}}, colours::panel.dark);
  int unspent = whole(power * (bar_width - 1));
  Pixel pen = top_left + Pixel{1, 0};
  for (const Ramp& cell : cells) {
    const int width = std::clamp(unspent, 0, cell_width - 1);
    painter.fill({pen, {width, height}}, cell.mid);
    painter.fill({pen, {width, 1}}, cell.light);
    pen.x += cell_width;
    unspent -= cell_width;
  }
}

void draw_stamina(Painter& painter, Pixel top_left, double stamina) {
  draw_plate(painter, {top_left, {bar_width, 1}}, colours::panel.mid);
  painter.fill({top_left, {whole(stamina * bar_width), 1}}, stamina < winded ? colours::red.light : colours::chalk);
}

}  // namespace

void draw_player_ring(Painter& painter, const Snapshot& now, const SeenPlayer& player, Pixel feet) {
  if (player.seat) {
    const int marker = now.person_in(*player.seat).marker;
    const Ramp colour = colours::of_marker(marker);
    const bool aim_hidden = now.set_piece && now.set_piece->aims_hidden;
    outlined(painter, colours::deep_grass, [&](Painter& on) {
      draw_marker_ring(on, marker, centred(feet, {28, 16}), {3, 2}, colour.mid);
      if (!aim_hidden) draw_arrowhead(on, feet, player.heading, 15, 23, ring_squash, colour.light);
    });
  } else if (player.carrier) {
    draw_ring(painter, centred(feet, {22, 12}), {2, 1}, faint);
    draw_arrowhead(painter, feet, player.heading, 13, 19, ring_squash, faint);
  }
}

void draw_player_bars(Painter& painter, const SeenPlayer& player, Pixel feet) {
  const bool in_view = Box{0, 0, screen_width, screen_height}.contains(feet);
  Pixel top_left = (in_view || !player.seat ? feet : kept_on_screen(feet)) + Pixel{-bar_width / 2, 11};
  if (player.power) {
    draw_power(painter, top_left, *player.power);
    top_left.y += 5;
  }
  if (player.seat && player.stamina < fresh) draw_stamina(painter, top_left, player.stamina);
}

void draw_player_tag(Painter& painter, const Font& font, const Identity& who, Pixel feet, int height) {
  const Ramp colour = colours::of_marker(who.marker);
  const Pixel chest = feet - Pixel{0, height / 2};

  if (Box{0, 0, screen_width, screen_height}.contains(chest)) {
    draw_badge(painter, font, who, feet - Pixel{0, height + tag_clearance});
    return;
  }
  const Pixel centre = kept_on_screen(chest);
  const Vec2 towards = unit(exact({chest.x - centre.x, centre.y - chest.y}));
  outlined(painter, colours::ink, [&](Painter& on) { draw_arrowhead(on, centre, towards, 12, 19, 1, colour.light); });
  draw_badge(painter, font, who, centre);
}

Pixel kept_on_screen(Pixel place) {
  constexpr int inset = 22;
  constexpr int above_the_hints = 38;
  return {std::clamp(place.x, inset, screen_width - inset),
          std::clamp(place.y, inset, screen_height - above_the_hints)};
}

}  // namespace toepoke::view
