#include "widgets/wheel.hpp"

#include <array>

#include "core/trig.hpp"
#include "view/flags.hpp"
#include "view/paint/shapes.hpp"

namespace toepoke::widgets {
namespace {

constexpr int radius = 120;
constexpr int flags_at = 88;
constexpr int slices_in_a_wedge = 8;  // so that its edge is round
constexpr int bulbs = 24;

}  // namespace

void draw_wheel(Pen& pen, std::span<const ModifierShow> wedges, double under_the_pointer, Pixel centre) {
  constexpr std::array paints{colours::red, menu::white, menu::blue, colours::gold, menu::green};
  Painter& painter = pen.painter();
  const auto count = static_cast<int>(wedges.size());
  const auto point = [&](double wedge, double out) {
    return view::exact(centre) + direction_at(2 * pi * (wedge - under_the_pointer) / count - pi / 2) * out;
  };

  view::draw_ellipse(painter, view::centred(centre, Pixel{1, 1} * (2 * radius + 22)), colours::ink);
  view::draw_ellipse(painter, view::centred(centre, Pixel{1, 1} * (2 * radius + 18)), colours::orange.dark);
  for (int wedge = 0; wedge < count; ++wedge) {
    for (int slice = 0; slice < slices_in_a_wedge; ++slice) {
      const double from = wedge - 0.5 + static_cast<double>(slice) / slices_in_a_wedge;
      view::draw_polygon(painter,
                         {view::exact(centre), point(from, radius), point(from + 1.0 / slices_in_a_wedge, radius)},
                         paints.at(wedge % paints.size()).mid);
    }
  }
  for (int wedge = 0; wedge < count; ++wedge) {
    view::draw_line(painter, centre, view::whole(point(wedge + 0.5, radius)), colours::ink);
    view::Turned large = view::enlarged(painter, view::whole(point(wedge, flags_at)), 2);
    if (wedges[wedge].flag)
      view::draw_flag(large, *wedges[wedge].flag, -Pixel{view::flag_width, view::flag_height} / 2);
  }
  for (int bulb = 0; bulb < bulbs; ++bulb) {
    const Pixel place = centre + view::whole(direction_at(2 * pi * bulb / bulbs) * (radius + 5));
    view::draw_ellipse(painter, view::centred(place, {5, 5}),
                       bulb % 2 == pen.bob() ? colours::gold.light : colours::orange.mid);
  }
  view::draw_ellipse(painter, view::centred(centre, {25, 25}), colours::ink);
  pen.icon(Icon::Ball, centre, menu::white);

  const Vec2 tip = view::exact(centre) - Vec2{0, radius - 12};
  view::outlined(painter, colours::ink, [&](Painter& on) {
    view::draw_polygon(on, {tip, tip + Vec2{-10, -26}, tip + Vec2{10, -26}}, colours::white);
  });
}

}  // namespace toepoke::widgets
