#include "bake/sprites/icon.hpp"

#include <algorithm>

#include "bake/sprites/grid.hpp"
#include "bake/sprites/portrait.hpp"
#include "core/scalar.hpp"

namespace toepoke::bake {
namespace {

constexpr int side = 32;
constexpr int zoom = 8;
constexpr assets::Pixels feet{12, 28};
constexpr Vec2 ball_centre{25, 23};
constexpr double ball_radius = 4;

// How far inside a square with round corners, in pixels.
double depth_in_tile(assets::Pixels at) {
  constexpr double corner = 5;
  const Vec2 point = middle_of(at);
  return corner - distance(point, {between(point.x, corner, side - corner), between(point.y, corner, side - corner)});
}

Colour grass_at(assets::Pixels at) {
  return at.x / (side / 4) % 2 == 0 ? Colour{0x4a, 0xa8, 0x3e} : Colour{0x58, 0xb6, 0x44};
}

Colour ball_at(Vec2 from_centre, const assets::RampSet& cloth) {
  const double reach = length(from_centre);
  const bool diagonal = std::abs(from_centre.x) == std::abs(from_centre.y);
  if (diagonal && (reach < 1 || reach > ball_radius - 1)) return cloth["black"].mid;
  return from_centre.x + from_centre.y > ball_radius - 1 ? cloth["white"].dark : cloth["white"].light;
}

view::FigurePicture draw_kicker(const Source& source) {
  const PosedClip& clip = *std::ranges::find(source.clips, ClipUse::Kick, &PosedClip::use);
  const PosedFrame& frame = *std::ranges::find(clip.frames, TouchRole::Main, &PosedFrame::touch);
  return draw_portrait(subject_of(clip, frame), assets::FigureView::East, assets::Dress::Outfield,
                       source.heads.hairstyles.front(), {}, source);
}

}  // namespace

sf::Image draw_icon(const Source& source, const assets::Palette& palette) {
  const assets::RampSet& cloth = palette.cloth;
  const Ramp& red = cloth["red"];
  const Kit kit{Pattern::Plain, red, red, red, cloth["white"], cloth["white"], red};
  const Look look{.hair = palette.hair["brown"], .skin = palette.skin["tan"], .boots = cloth["yellow"]};
  const Colour ink = view::colour_of({view::Material::Ink}, kit, look).value();
  const view::FigurePicture kicker = draw_kicker(source);

  const auto colour_at = [&](assets::Pixels at) {
    const Vec2 from_ball = middle_of(at) - ball_centre;
    if (length(from_ball) < ball_radius) return ball_at(from_ball, cloth);
    if (length(from_ball) < ball_radius + 1 || depth_in_tile(at) < 1) return ink;
    return view::colour_of(view::FigurePixel::from_byte(kicker.get(at - feet)), kit, look).value_or(grass_at(at));
  };
  sf::Image image;
  image.create(side * zoom, side * zoom, sf::Color::Transparent);
  Area{.end = {side * zoom, side * zoom}}.for_each([&](assets::Pixels on_image) {
    const assets::Pixels at{on_image.x / zoom, on_image.y / zoom};
    const Colour colour = colour_at(at);
    if (depth_in_tile(at) > 0) image.setPixel(on_image.x, on_image.y, {colour.red, colour.green, colour.blue});
  });
  return image;
}

}  // namespace toepoke::bake
