// The shape of the place where the game is played. Lengths are in metres, from the centre spot.
#pragma once

#include <cmath>

#include "core/vec.hpp"

namespace toepoke {

struct Pitch {
  double length = 0;  // lines included; the walls stand on them
  double width = 0;
  bool walls = false;        // as high as any ball can fly
  double corner_radius = 0;  // of the walls
  double run_off = 0;        // with no walls: the grass between the lines and the boards

  double goal_width = 0;  // inside the frame
  double goal_height = 0;
  double goal_depth = 0;
  double post_radius = 0;

  double area_length = 0;  // where a keeper may use his hands
  double area_width = 0;
  double goal_area_length = 0;  // the small box; 0 if there is none
  double goal_area_width = 0;
  double penalty_distance = 0;
  double circle_radius = 0;  // also of the arc, and how far opponents stand from a free kick
  double corner_arc = 0;

  double ball_radius = 0;  // for touches and lines; larger than life, as it is drawn

  // Here and below, `end` is +1 for the right-hand goal and -1 for the left.
  [[nodiscard]] constexpr Vec2 goal(double end) const { return {end * length / 2, 0}; }

  [[nodiscard]] constexpr Vec2 penalty_spot(double end) const { return {end * (length / 2 - penalty_distance), 0}; }

  // A line belongs to its area.
  [[nodiscard]] bool in_area(Vec2 point, double end) const {
    return point.x * end >= length / 2 - area_length && std::abs(point.y) <= area_width / 2;
  }

  // The whole ball is over the line and within the frame.
  [[nodiscard]] bool in_goal(Vec3 ball, double end) const {
    return ball.x * end > length / 2 + ball_radius && std::abs(ball.y) < goal_width / 2 && ball.z < goal_height;
  }

  // The whole ball is over a whole line.
  [[nodiscard]] bool is_out(Vec2 ball) const {
    return std::abs(ball.x) > length / 2 + ball_radius || std::abs(ball.y) > width / 2 + ball_radius;
  }

  // A quick test, which says no to some points that are inside the rounded corners.
  [[nodiscard]] bool well_inside(Vec2 point, double margin) const {
    const double inset = std::max(corner_radius, margin);
    return std::abs(point.x) <= length / 2 - inset && std::abs(point.y) <= width / 2 - inset;
  }

  // As kept_inside, but for the walls or the boards, whichever there are.
  [[nodiscard]] Vec2 kept_in_the_ground(Vec2 point, double margin) const {
    if (walls) return kept_inside(point, margin);
    const Vec2 room{length / 2 + run_off - margin, width / 2 + run_off - margin};
    return {std::clamp(point.x, -room.x, room.x), std::clamp(point.y, -room.y, room.y)};
  }

  // The nearest point that is at least `margin` inside the lines, rounded corners included.
  [[nodiscard]] Vec2 kept_inside(Vec2 point, double margin) const {
    return well_inside(point, margin) ? point : brought_inside(point, margin);
  }

 private:
  [[nodiscard]] Vec2 brought_inside(Vec2 point, double margin) const {
    margin = std::min({margin, length / 2, width / 2});
    const double rounding = std::max(corner_radius, margin);
    const Vec2 core{std::clamp(point.x, rounding - length / 2, length / 2 - rounding),
                    std::clamp(point.y, rounding - width / 2, width / 2 - rounding)};
    return within(core, point, rounding - margin) ? point : moved_towards(core, point, rounding - margin);
  }
};

}  // namespace toepoke
