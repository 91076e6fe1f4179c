// Draws on the pitch, in metres. Widths and the sizes of dots are in pixels of a 720-line window.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "overlay/inks.hpp"
#include "overlay/layout.hpp"

namespace toepoke::overlay {

// A point that may be given as one on the grass.
struct Place : Vec3 {
  Place(Vec3 point) : Vec3{point} {}
  Place(Vec2 point) : Vec3{at_height(point, 0)} {}
};

class PitchPainter {
 public:
  PitchPainter(const Lens& lens, const Area& area);

  // Labels are drawn now, over all else.
  void finish();

  void line(Place from, Place to, ImU32 colour, float width = 1.5F);
  void dashes(Place from, Place to, ImU32 colour, float width = 1.5F);
  void arrow(Place from, Place to, ImU32 colour, float width = 1.5F);
  void path(std::span<const Vec3> points, ImU32 colour, float width = 1.5F, bool closed = false);
  void circle(Place centre, double radius, ImU32 colour, float width = 1.5F);
  void disc(Place centre, double radius, ImU32 colour);
  void box(Vec2 corner, Vec2 opposite, ImU32 colour, float width = 1.5F);
  void wedge(Vec2 tip, Vec2 left, Vec2 right, ImU32 colour);
  void dot(Place at, ImU32 colour, float size = 3);
  void cross(Place at, ImU32 colour);
  // The outline of a standing player, or of his counter if the pitch is seen from above.
  void figure(Vec2 feet, ImU32 colour);

  // Near the point and clear of other labels. The more pressing have first choice, and the rest may be left out.
  void label(Place at, std::string text, ImU32 colour, int urgency = 0);

  // Labels keep off a player who stands there, if they can.
  void make_way_for(Vec2 feet);
  [[nodiscard]] bool is_in_the_way(const Area& patch) const;

  // As far along the way as is still well inside the picture.
  [[nodiscard]] Vec2 last_seen(Vec2 from, Vec2 to) const;

  [[nodiscard]] const Lens& lens() const { return lens_; }
  [[nodiscard]] const Area& area() const { return area_; }
  [[nodiscard]] bool from_above() const { return lens_.scale.z == 0; }
  [[nodiscard]] float counter_radius() const { return 8.5F * unit_; }
  [[nodiscard]] ImVec2 pixel(Place point) const;
  ImDrawList& list() { return list_; }

 private:
  struct Label {
    ImVec2 at;
    std::string text;
    ImU32 colour;
    int urgency;
  };

  [[nodiscard]] float thickness(float width, bool edge) const;
  void trace_circle(Place centre, double radius);
  [[nodiscard]] std::optional<Area> room_for(const Label& label, Vec2 size, std::span<const Area> taken) const;

  Lens lens_;
  Area area_;
  ImDrawList& list_;
  float unit_;
  std::vector<Label> labels_;
  std::vector<Area> kept_clear_;
};

}  // namespace toepoke::overlay
