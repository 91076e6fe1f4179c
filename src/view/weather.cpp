#include "view/weather.hpp"

#include "view/paint/colours.hpp"
#include "view/projection.hpp"

namespace toepoke::view {
namespace {

constexpr int most_drops = 190;
constexpr int most_flakes = 240;
constexpr Colour water = rgb(0xd0e8ff);

// A little more than the screen. It repeats in every direction.
Box patch_of_sky() { return {-40, -20, screen_width + 80, screen_height + 130}; }

Pixel in_the_sky(Pixel place) {
  const Box sky = patch_of_sky();
  return {sky.left + wrapped(place.x, sky.width), sky.top + wrapped(place.y, sky.height)};
}

// It falls for most of its life and splashes for the rest, somewhere new each time.
void draw_drop(Painter& painter, int drop, Pixel origin, double seconds) {
  constexpr double lives_a_second = 2.6;
  constexpr double lands_at = 0.7;
  constexpr Vec2 fall{-34, 102};
  const double age = seconds * lives_a_second + drop * 0.618;
  Random random{static_cast<std::uint64_t>(std::floor(age)) * most_drops + drop};
  const Pixel ground = in_the_sky(origin + somewhere_in(patch_of_sky(), random));
  const double life = age - std::floor(age);
  if (life < lands_at) {
    const Pixel head = ground - whole(fall * ramp(life, lands_at, 0));
    for (int piece = 0; piece < 3; ++piece)
      painter.fill({head + Pixel{piece, -3 * piece}, {1, 3}}, {water, 150 - 40 * piece});
    return;
  }
  const int spread = 1 + whole(2 * ramp(life, lands_at, 1));
  for (const int side : {-1, 1}) painter.dot(ground + Pixel{side * spread, spread == 2 ? -2 : -1}, {water, 170});
  painter.fill(centred(ground, {2 * spread - 1, 1}), {water, 90});
}

// Nearer flakes are larger, fall faster and slide further with the camera.
void draw_flake(Painter& painter, Random& random, Pixel origin, double seconds) {
  const Vec2 start = exact(somewhere_in(patch_of_sky(), random));
  const double nearness = squared(random.uniform(0, 1));
  const Vec2 drift{5 * std::sin(seconds * 1.7 + start.y) - 12 * seconds, mix(22.0, 52.0, nearness) * seconds};
  const Pixel at = in_the_sky(whole(start + drift + exact(origin) * (1 + nearness * 0.4)));
  const int size = nearness > 0.3 ? 2 : 1;
  painter.fill({at + Pixel{0, size}, {size, 1}}, {colours::panel.light, 110});  // or snow would not show on snow
  painter.fill({at, {size, size}}, colours::white);
}

}  // namespace

void draw_weather(Painter& painter, const Conditions& conditions, Pixel origin, double seconds) {
  for (int drop = whole(conditions.rain * most_drops); drop > 0; --drop) draw_drop(painter, drop, origin, seconds);
  Random random;
  for (int flake = whole(conditions.snow * most_flakes); flake > 0; --flake)
    draw_flake(painter, random, origin, seconds);
}

}  // namespace toepoke::view
