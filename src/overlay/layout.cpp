#include "overlay/layout.hpp"

#include "core/scalar.hpp"
#include "view/projection.hpp"

namespace toepoke::overlay {
namespace {

// In ems.
constexpr Vec2 smallest_window{85, 48};
constexpr double side_panel_width = 24;
constexpr double bottom_panel_height = 13.5;

constexpr double smallest_em = 9;
constexpr Vec2 round_the_board{10, 6};  // m, for the goals and the throwers

}  // namespace

OverlayLayout lay_out(Vec2 window) {
  const double em =
      at_least(std::floor(at_most(window.x / smallest_window.x, window.y / smallest_window.y)), smallest_em);
  const Vec2 stage{at_least(window.x - side_panel_width * em, 1),
                   at_least(window.y - std::floor(bottom_panel_height * em), 1)};
  const double zoom = at_most(stage.x / view::screen_width, stage.y / view::screen_height);
  const Vec2 picture = Vec2{view::screen_width, view::screen_height} * zoom;
  return {.em = em,
          .stage = {{}, stage},
          .picture = {{std::floor((stage.x - picture.x) / 2), std::floor((stage.y - picture.y) / 2)}, picture},
          .zoom = zoom,
          .side_panel = {{stage.x, 0}, {window.x - stage.x, window.y}},
          .bottom_panel = {{0, stage.y}, {stage.x, window.y - stage.y}}};
}

Lens camera_lens(const OverlayLayout& layout, Vec2 centre_spot) {
  return {layout.picture.corner + centre_spot * layout.zoom,
          Vec3{view::pixels_along, view::pixels_across, view::pixels_up} * layout.zoom};
}

Lens board_lens(const OverlayLayout& layout, Vec2 pitch_size) {
  const Vec2 shown = pitch_size + round_the_board;
  const double scale = at_most(layout.stage.size.x / shown.x, layout.stage.size.y / shown.y);
  return {layout.stage.centre(), {scale, scale, 0}};
}

}  // namespace toepoke::overlay
