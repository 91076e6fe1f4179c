// Every shape, stamp and letter comes down to boxes of one colour. The same drawing code therefore paints scenery into
// a Picture at start-up and fills a Batch each frame, and nothing can land between two pixels.
#pragma once

#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

#include "core/random.hpp"
#include "core/vec.hpp"
#include "match/strip.hpp"

namespace toepoke::view {

using Pixel = sf::Vector2i;
using Box = sf::IntRect;

// Halves go the same way on both sides of zero, so that nothing hops as it crosses the halfway line.
inline int whole(double pixels) { return static_cast<int>(std::floor(pixels + 0.5)); }
inline Pixel whole(Vec2 pixels) { return {whole(pixels.x), whole(pixels.y)}; }
inline Vec2 exact(Pixel pixel) { return {static_cast<double>(pixel.x), static_cast<double>(pixel.y)}; }

inline int right_of(Box box) { return box.left + box.width; }
inline int bottom_of(Box box) { return box.top + box.height; }
inline Box grown(Box box, int by) { return {box.left - by, box.top - by, box.width + 2 * by, box.height + 2 * by}; }
inline Box centred(Pixel centre, Pixel size) { return {centre - size / 2, size}; }
inline Box moved(Box box, Pixel by) { return {box.left + by.x, box.top + by.y, box.width, box.height}; }

// From 0 to count - 1, for negative values too.
constexpr int wrapped(int value, int count) { return (value % count + count) % count; }

inline Pixel somewhere_in(Box box, Random& random) {
  const int x = random.below(box.width);
  return {box.left + x, box.top + random.below(box.height)};
}

struct Paint {
  static constexpr int opaque = 255;

  constexpr Paint(Colour of, int strength = opaque) : colour{of}, alpha{static_cast<std::uint8_t>(strength)} {}

  Colour colour;
  std::uint8_t alpha;
};

class Painter {
 public:
  virtual ~Painter() = default;

  virtual void fill(Box box, Paint paint) = 0;

  void dot(Pixel at, Paint paint) { fill({at, {1, 1}}, paint); }
};

// Paints on another painter with its axes turned or mirrored. `right` and `down` are steps of one pixel.
class Turned final : public Painter {
 public:
  Turned(Painter& under, Pixel origin, Pixel right, Pixel down)
      : under_{under}, origin_{origin}, right_{right}, down_{down} {}

  void fill(Box box, Paint paint) override {
    const Pixel corner = origin_ + right_ * box.left + down_ * box.top;
    const Pixel span = right_ * box.width + down_ * box.height;
    under_.fill({corner.x + std::min(span.x, 0), corner.y + std::min(span.y, 0), std::abs(span.x), std::abs(span.y)},
                paint);
  }

 private:
  Painter& under_;
  Pixel origin_;
  Pixel right_;
  Pixel down_;
};

// Paints `scale` times as large, with (0, 0) at `origin`.
inline Turned enlarged(Painter& under, Pixel origin, int scale) { return {under, origin, {scale, 0}, {0, scale}}; }

// Runs a drawing four times, mirrored into each quarter round `centre`.
template <std::invocable<Painter&> Drawing>
void in_four_quarters(Painter& painter, Pixel centre, const Drawing& drawing) {
  for (const Pixel way : {Pixel{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    Turned quarter{painter, centre, {way.x, 0}, {0, way.y}};
    drawing(quarter);
  }
}

// Paints everything in one colour and a pixel fatter, without its corners.
class Silhouette final : public Painter {
 public:
  Silhouette(Painter& under, Paint ink) : under_{under}, ink_{ink} {}

  void fill(Box box, Paint /*paint*/) override {
    under_.fill({box.left - 1, box.top, box.width + 2, box.height}, ink_);
    under_.fill({box.left, box.top - 1, box.width, box.height + 2}, ink_);
  }

 private:
  Painter& under_;
  Paint ink_;
};

// Paints a diamond mesh in place of solid colour. The paint's own alpha is the haze between the cords.
class Netting final : public Painter {
 public:
  Netting(Painter& under, int cord_alpha) : under_{under}, cord_alpha_{cord_alpha} {}

  void fill(Box box, Paint paint) override {
    constexpr int mesh = 6;
    for (int y = box.top; y < bottom_of(box); ++y) {
      for (int x = box.left; x < right_of(box); ++x) {
        const bool cord = (x + y) % mesh == 0 || (x - y) % mesh == 0;
        under_.dot({x, y}, cord ? Paint{paint.colour, cord_alpha_} : paint);
      }
    }
  }

 private:
  Painter& under_;
  int cord_alpha_;
};

// Keeps what is painted on it, to be painted on something else later.
class Postponed final : public Painter {
 public:
  void fill(Box box, Paint paint) override { strokes_.emplace_back(box, paint); }

  void paint_on(Painter& painter) const {
    for (const auto& [box, paint] : strokes_) painter.fill(box, paint);
  }

 private:
  std::vector<std::pair<Box, Paint>> strokes_;
};

// Gives any drawing an outline, by running it twice.
template <std::invocable<Painter&> Drawing>
void outlined(Painter& painter, Paint ink, const Drawing& drawing) {
  Silhouette silhouette{painter, ink};
  drawing(silhouette);
  drawing(painter);
}

}  // namespace toepoke::view
