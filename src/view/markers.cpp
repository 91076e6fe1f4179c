#include "view/markers.hpp"

#include "view/badges.hpp"
#include "view/names.hpp"
#include "view/paint/shapes.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr double ring_squash = 0.62;

constexpr int bar_width = 25;
constexpr double fresh = 0.95;  // stamina above which its bar is hidden
constexpr double winded = 0.3;

constexpr int tag_clearance = 11;
constexpr int tag_width = 17;
constexpr int tag_height = 15;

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

void draw_brackets(Painter& painter, Pixel feet, Pixel reach, Colour colour) {
  in_four_quarters(painter, feet, [&](Painter& corner) {
    corner.fill({reach.x - 6, reach.y - 1, 6, 2}, colour);
    corner.fill({reach.x - 2, reach.y - 3, 2, 2}, colour);
  });
}

// Arrowheads that march away from him.
void draw_run(Painter& painter, Pixel feet, Vec2 way, Colour colour, double seconds) {
  constexpr int arrows = 3;
  constexpr double spacing = 10;
  const double marched = seconds * 2 - std::floor(seconds * 2);
  for (int arrow = 0; arrow < arrows; ++arrow) {
    const double from = 14 + (arrow + marched) * spacing;
    draw_arrowhead(painter, feet, way, from, from + 6, ring_squash, colour);
  }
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

Pixel middle_of(const Tag& tag) { return tag.feet - Pixel{0, tag.height + tag_clearance * tag.scale + tag.lift}; }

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
    outlined(painter, colours::deep_grass, [&](Painter& on) {
      draw_ring(on, centred(feet, {22, 12}), {2, 1}, colours::white);
      draw_arrowhead(on, feet, player.heading, 13, 19, ring_squash, colours::white);
    });
  }
}

void draw_pass_marks(Painter& painter, const Snapshot& now, const SeenPlayer& player, Pixel feet, double seconds) {
  if (!player.would_get_a_pass && !player.run) return;
  const SeenPlayer* const passer = now.on_the_ball();
  if (!passer || !passer->seat) return;
  const Colour colour = colours::of_marker(now.person_in(*passer->seat).marker).light;
  outlined(painter, colours::ink, [&](Painter& on) {
    // Another person's ring is wider, and they go outside it.
    if (player.would_get_a_pass) draw_brackets(on, feet, player.seat ? Pixel{18, 11} : Pixel{13, 7}, colour);
    if (player.run) draw_run(on, feet, *player.run, colour, seconds);
  });
}

void draw_carrier_tag(Painter& painter, const Font& font, const Footballer& footballer, const Ramp& shirt) {
  constexpr int widest = 96;
  constexpr int line = Font::height + 2;
  const Pixel tip{0, -2};
  outlined(painter, colours::ink, [&](Painter& on) { draw_arrowhead(on, tip, {0, -1}, -6, 0, 1, shirt.light); });

  const Pixel name = tip - Pixel{0, 6 + line};
  font.draw(painter, font.fitted(number_and_name(footballer), widest), name, {.align = Align::Centre, .outline = true});
  TextStyle trait = trait_lettering;
  trait.align = Align::Centre;
  trait.outline = true;
  font.draw(painter, title_of(footballer.trait), name - Pixel{0, line}, trait);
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

Box Tag::area() const { return centred(middle_of(*this), Pixel{tag_width, tag_height} * scale); }

void stack_tags(std::span<Tag> tags) {
  constexpr double eases_over = 6;  // px apart, so that a tag rides over another and does not jump
  std::ranges::sort(tags, std::greater{}, [](const Tag& tag) { return std::pair{tag.area().top, tag.seat}; });
  for (auto tag = tags.begin(); tag != tags.end(); ++tag) {
    for (const Tag& below : std::span{tags.begin(), tag}) {
      const int overlap = std::max(bottom_of(tag->area()) - below.area().top, 0);
      const int apart = std::abs(tag->feet.x - below.feet.x);
      tag->lift += whole(overlap * ramp(apart - below.area().width, eases_over, 0));
    }
  }
}

void draw_player_tag(Painter& painter, const Font& font, const Identity& who, const Tag& tag) {
  const Ramp colour = colours::of_marker(who.marker);
  const Pixel chest = tag.feet - Pixel{0, tag.height / 2};

  if (Box{0, 0, screen_width, screen_height}.contains(chest)) {
    Turned above_him = enlarged(painter, middle_of(tag), tag.scale);
    draw_badge(above_him, font, who, {0, 0});
    return;
  }
  const Pixel centre = kept_on_screen(chest);
  const Vec2 towards = unit(exact({chest.x - centre.x, centre.y - chest.y}));
  Turned at_the_edge = enlarged(painter, centre, tag.scale);
  outlined(at_the_edge, colours::ink,
           [&](Painter& on) { draw_arrowhead(on, {0, 0}, towards, 12, 19, 1, colour.light); });
  draw_badge(at_the_edge, font, who, {0, 0});
}

Pixel kept_on_screen(Pixel place) {
  constexpr int inset = 22;
  constexpr int above_the_hints = 38;
  return {std::clamp(place.x, inset, screen_width - inset),
          std::clamp(place.y, inset, screen_height - above_the_hints)};
}

}  // namespace toepoke::view
