// The patterns that the mower leaves. Slopes are two pixels along to one up, which keeps their edges clean.

#include "core/trig.hpp"
#include "view/paint/runs.hpp"
#include "view/projection.hpp"
#include "view/stadium/parts.hpp"

namespace toepoke::view {
namespace {

using assets::Mowing;

class Mower {
 public:
  // A whole number of passes fits each half, and each side of the pitch.
  explicit Mower(const Setting& setting)
      : mowing_{setting.stadium.mowing},
        width_{setting.stadium.mown_width},
        circle_{setting.pitch.circle_radius},
        pass_{fitted(setting.layout.half.x, width_ * pixels_along),
              fitted(setting.layout.half.y, width_ * pixels_across)} {}

  // From 0 (dark) to 2 (light). It is 1 where a dark pass crosses a light one.
  [[nodiscard]] int shade_at(Pixel pixel) const {
    const Vec2 at = exact(pixel) + Vec2{0.5, 0.5};
    switch (mowing_) {
      case Mowing::Stripes: return 2 * odd(at.x / pass_.x);
      case Mowing::Bands: return 2 * odd(at.y / pass_.y);
      case Mowing::Slants: return 2 * odd((at.x + 2 * at.y) / (2 * pass_.x));
      case Mowing::Checks: return odd(at.x / pass_.x) + odd(at.y / pass_.y);
      case Mowing::Diamonds: return odd((at.x + 2 * at.y) / (2 * pass_.x)) + odd((at.x - 2 * at.y) / (2 * pass_.x));
      case Mowing::Rings: return 2 * odd((length(ground_under(at)) - circle_) / width_);
      case Mowing::Rays: break;
    }
    return ray_at(ground_under(at));
  }

 private:
  static double fitted(int span, double wanted) {
    return static_cast<double>(span) / std::max(whole(span / wanted), 1);
  }
  static int odd(double passes) { return wrapped(whole(passes - 0.5), 2); }

  // They spread from the centre circle, where each is one pass wide.
  [[nodiscard]] int ray_at(Vec2 point) const {
    if (within(point, {}, circle_)) return 0;
    const int pairs = std::max(whole(pi * circle_ / width_ / 2), 1) * 2;
    return 2 * odd(angle_of(point) / pi * pairs);
  }

  Mowing mowing_;
  double width_;   // m
  double circle_;  // m
  Vec2 pass_;      // px
};

}  // namespace

Shades grass_of(const Setting& setting) {
  Shades greens = setting.conditions.grass;
  if (setting.conditions.snow > 0) return greens;
  const Vec3 tone = setting.stadium.tone;
  const auto shifted = [](std::uint8_t channel, double by) {
    return static_cast<std::uint8_t>(between(channel + by, 0, 255));
  };
  for (Colour& green : greens) {
    green = {shifted(green.red, tone.x), shifted(green.green, tone.y), shifted(green.blue, tone.z)};
  }
  return greens;
}

void paint_mowing(Painter& painter, const Setting& setting) {
  const Shades greens = grass_of(setting);
  const std::array<Paint, 3> shades{greens[1], mix(greens[1], greens[2], 0.55), mix(greens[2], greens[3], 0.1)};
  const Mower mower{setting};
  paint_in_runs(painter, centred({}, setting.layout.half * 2), shades,
                [&](Pixel pixel) { return mower.shade_at(pixel); });
}

}  // namespace toepoke::view
