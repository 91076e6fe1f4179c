// The camera for close views. It is on whoever the story is about, or else tight on the ball.
//
// A zoom is a whole number, so that every pixel of the art stays a square of one size.
#pragma once

#include "story/close_ups.hpp"
#include "view/camera.hpp"

namespace toepoke::view {

// The top left of a picture with that middle, as far as the stadium reaches. Both are in pixels from the centre spot.
Vec2 corner_around(Vec2 middle, int zoom, const StadiumLayout& layout);

// The middle of a picture of somebody who stands there.
Vec2 middle_for(Vec2 feet);

class CloseCamera {
 public:
  explicit CloseCamera(const Pitch& pitch) : layout_{pitch} {}

  // One of these for each tick. It cuts of its own accord when the story turns to somebody else.
  void cut_to(const Snapshot& now);
  void follow(const Snapshot& now);

  [[nodiscard]] Pan pan(int zoom) const {
    return {corner_around(middle_before_, zoom, layout_), corner_around(middle_, zoom, layout_)};
  }

 private:
  StadiumLayout layout_;
  std::optional<story::Subject> subject_;
  Vec2 middle_;
  Vec2 middle_before_;
};

std::optional<story::Subject> subject_of(const Snapshot& now);

}  // namespace toepoke::view
