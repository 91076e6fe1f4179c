#include "overlay/pitch/pitch_painter.hpp"

#include <array>

#include "core/scalar.hpp"
#include "core/trig.hpp"
#include "overlay/imgui_bridge.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr float em_at_720 = 15;

// A dark edge keeps any colour readable on grass, mud or ice.
ImU32 edge_for(ImU32 colour) { return inks::faded((colour & IM_COL32_A_MASK) | (inks::night & ~IM_COL32_A_MASK), 0.3); }

bool overlap(const Area& a, const Area& b) {
  return a.corner.x < b.far_corner().x && b.corner.x < a.far_corner().x && a.corner.y < b.far_corner().y &&
         b.corner.y < a.far_corner().y;
}

bool overlaps_any(const Area& area, std::span<const Area> others) {
  return std::ranges::any_of(others, [&](const Area& other) { return overlap(area, other); });
}

}  // namespace

using ui::im;

PitchPainter::PitchPainter(const Lens& lens, const Area& area)
    : lens_{lens}, area_{area}, list_{*ImGui::GetBackgroundDrawList()}, unit_{ui::em() / em_at_720} {
  list_.PushClipRect(im(area.corner), im(area.far_corner()));
}

ImVec2 PitchPainter::pixel(Place point) const { return im(lens_.pixel(point)); }

void PitchPainter::line(Place from, Place to, ImU32 colour, float width) {
  path(std::array<Vec3, 2>{from, to}, colour, width);
}

// Grass is bright and busy, so a line on it has to be bolder than one on the board.
float PitchPainter::thickness(float width, bool edge) const {
  return (width + (from_above() ? 0 : 0.6F) + (edge ? 2.0F : 0)) * unit_;
}

void PitchPainter::path(std::span<const Vec3> points, ImU32 colour, float width, bool closed) {
  for (const bool edge : {true, false}) {
    for (const Vec3 point : points) list_.PathLineTo(pixel(point));
    stroke(list_, edge ? edge_for(colour) : colour, thickness(width, edge), closed);
  }
}

void PitchPainter::dashes(Place from, Place to, ImU32 colour, float width) {
  const double dashes = std::ceil(distance(lens_.pixel(from), lens_.pixel(to)) / (11 * unit_));
  for (int dash = 0; dash < dashes; ++dash)
    line(mix<Vec3>(from, to, dash / dashes), mix<Vec3>(from, to, (dash + 0.55) / dashes), colour, width);
}

void PitchPainter::arrow(Place from, Place to, ImU32 colour, float width) {
  const Vec2 tip = lens_.pixel(to);
  const Vec2 shaft = tip - lens_.pixel(from);
  const double head = (5 + 2.5 * width) * unit_;
  if (length(shaft) < head) return;
  const Vec2 back = unit(shaft) * head;
  line(from, mix<Vec3>(from, to, 1 - head / length(shaft)), colour, width);
  const std::array corners{im(tip), im(tip - back + left_of(back) * 0.45), im(tip - back - left_of(back) * 0.45)};
  list_.AddTriangle(corners[0], corners[1], corners[2], edge_for(colour), 2 * unit_);
  list_.AddTriangleFilled(corners[0], corners[1], corners[2], colour);
  // Labels keep off the head, and off as much of the shaft as a short arrow has.
  for (const double heads : {0.5, 1.5, 2.5})
    kept_clear_.push_back({tip - back * heads - Vec2{head, head} / 2, {head, head}});
}

void PitchPainter::trace_circle(Place centre, double radius) {
  const int segments = radius * lens_.scale.x > 40 ? 64 : 24;
  for (int point = 0; point < segments; ++point)
    list_.PathLineTo(pixel(Vec3{centre} + at_height(direction_at(-2 * pi * point / segments) * radius, 0)));
}

void PitchPainter::circle(Place centre, double radius, ImU32 colour, float width) {
  for (const bool edge : {true, false}) {
    trace_circle(centre, radius);
    stroke(list_, edge ? edge_for(colour) : colour, thickness(width, edge), true);
  }
}

void PitchPainter::disc(Place centre, double radius, ImU32 colour) {
  trace_circle(centre, radius);
  list_.PathFillConvex(colour);
}

void PitchPainter::box(Vec2 corner, Vec2 opposite, ImU32 colour, float width) {
  path(std::array{at_height(corner, 0), Vec3{corner.x, opposite.y}, at_height(opposite, 0), Vec3{opposite.x, corner.y}},
       colour, width, true);
}

void PitchPainter::wedge(Vec2 tip, Vec2 left, Vec2 right, ImU32 colour) {
  list_.AddTriangleFilled(pixel(tip), pixel(left), pixel(right), colour);
}

void PitchPainter::dot(Place at, ImU32 colour, float size) {
  list_.AddCircleFilled(pixel(at), (size + 1) * unit_, edge_for(colour), 12);
  list_.AddCircleFilled(pixel(at), size * unit_, colour, 12);
}

void PitchPainter::cross(Place at, ImU32 colour) {
  for (const double slope : {-1.0, 1.0}) {
    const Vec3 arm = Vec3{1 / lens_.scale.x, slope / lens_.scale.y} * (4 * unit_);
    line(Vec3{at} - arm, Vec3{at} + arm, colour, 2);
  }
}

void PitchPainter::figure(Vec2 feet, ImU32 colour) {
  const auto blob = [&](Vec2 centre, Vec2 half) {
    const auto rounding = static_cast<float>(half.x);
    list_.AddRectFilled(im(centre - half), im(centre + half), inks::faded(colour, 0.6), rounding);
    list_.AddRect(im(centre - half), im(centre + half), inks::white, rounding);
  };
  if (from_above()) {
    list_.AddCircle(pixel(feet), counter_radius() - 1, colour, 20, 1.5F * unit_);
    return;
  }
  blob(lens_.pixel(at_height(feet, 0.7)), Vec2{0.36, 0.7} * lens_.scale.z);
  blob(lens_.pixel(at_height(feet, 1.72)), Vec2{0.3, 0.3} * lens_.scale.z);
}

void PitchPainter::label(Place at, std::string text, ImU32 colour, int urgency) {
  if (overlap({lens_.pixel(at)}, area_)) labels_.push_back({pixel(at), std::move(text), colour, urgency});
}

void PitchPainter::make_way_for(Vec2 feet) {
  const Vec2 size = from_above() ? Vec2{2, 2} * counter_radius() : Vec2{1.1, 2.2} * lens_.scale.z;
  kept_clear_.push_back({lens_.pixel(Place{feet}) - Vec2{size.x / 2, from_above() ? size.y / 2 : size.y}, size});
}

bool PitchPainter::is_in_the_way(const Area& patch) const { return overlaps_any(patch, kept_clear_); }

Vec2 PitchPainter::last_seen(Vec2 from, Vec2 to) const {
  constexpr int steps = 100;
  const Vec2 margin{ui::em(), ui::em(2)};
  for (int step = steps; step > 0; --step) {
    const Vec2 point = mix(from, to, 1.0 * step / steps);
    if (overlap({lens_.pixel(Place{point})}, {area_.corner + margin, area_.size - margin * 2})) return point;
  }
  return to;
}

std::optional<Area> PitchPainter::room_for(const Label& label, Vec2 size, std::span<const Area> taken) const {
  const double gap = (from_above() ? 11.0 : 8.0) * unit_;
  const double head = from_above() ? gap : 2.3 * lens_.scale.z;
  const double beside = 1.6 * gap;
  const std::array offsets{Vec2{-size.x / 2, gap}, Vec2{-size.x / 2, gap + size.y + 1}, Vec2{beside, -size.y / 2},
                           Vec2{-beside - size.x, -size.y / 2}, Vec2{-size.x / 2, -head - size.y}};
  std::optional<Area> second_best;
  for (const Vec2 offset : offsets) {
    const Vec2 wanted = ui::vec(label.at) + offset;
    const Vec2 furthest = area_.far_corner() - size;
    const Area plate{{std::floor(between(wanted.x, area_.corner.x, furthest.x)),
                      std::floor(between(wanted.y, area_.corner.y, furthest.y))},
                     size};
    if (overlaps_any(plate, taken)) continue;
    if (!is_in_the_way(plate)) return plate;
    if (!second_best && label.urgency > 0) second_best = plate;
  }
  return second_best;
}

void PitchPainter::finish() {
  std::ranges::stable_sort(labels_, std::greater{}, &Label::urgency);
  std::vector<Area> taken;
  const Vec2 padding{std::round(3 * unit_), 1};
  for (const Label& label : labels_) {
    const auto plate = room_for(label, ui::vec(ImGui::CalcTextSize(label.text.c_str())) + padding * 2, taken);
    if (!plate) continue;
    list_.AddRectFilled(im(plate->corner), im(plate->far_corner()), inks::faded(inks::night, 0.82), 3 * unit_);
    list_.AddText(im(plate->corner + padding), label.colour, label.text.c_str());
    taken.push_back(*plate);
  }
  list_.PopClipRect();
}

}  // namespace toepoke::overlay
