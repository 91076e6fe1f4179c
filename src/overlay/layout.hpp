// Where the overlay puts things. The picture shrinks to make room, so no panel ever covers the play.
#pragma once

#include "core/vec.hpp"

namespace toepoke::overlay {

// In the window's pixels, as is everything here.
struct Area {
  Vec2 corner;
  Vec2 size;

  [[nodiscard]] Vec2 centre() const { return corner + size / 2; }
  [[nodiscard]] Vec2 far_corner() const { return corner + size; }
};

struct OverlayLayout {
  double em = 0;  // the height of the text, by which all else is measured
  Area stage;     // what the two panels leave
  Area picture;   // the game's own, within that
  double zoom = 1;
  Area side_panel;
  Area bottom_panel;
};

OverlayLayout lay_out(Vec2 window);

// From metres to the window's pixels, and back.
struct Lens {
  Vec2 centre_spot;
  Vec3 scale;  // pixels for each metre along, across and up

  [[nodiscard]] Vec2 pixel(Vec3 point) const {
    return centre_spot + Vec2{point.x * scale.x, -point.y * scale.y - point.z * scale.z};
  }
  [[nodiscard]] Vec2 ground_under(Vec2 place) const {
    return {(place.x - centre_spot.x) / scale.x, (centre_spot.y - place.y) / scale.y};
  }
};

// As the game's camera sees it, given where that has the centre spot on its canvas.
Lens camera_lens(const OverlayLayout& layout, Vec2 centre_spot);

// The whole pitch, from above.
Lens board_lens(const OverlayLayout& layout, Vec2 pitch_size);

}  // namespace toepoke::overlay
