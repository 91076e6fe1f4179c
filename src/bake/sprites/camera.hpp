// How each view looks at the figure. None is honest: a true profile is thin and hides the kit behind an arm, and a
// face seen from above is all hair. Screen space is pixels right of, below and nearer than the feet.
#pragma once

#include <optional>

#include "assets/sprite_layout_file.hpp"
#include "bake/sprites/body.hpp"
#include "bake/sprites/matrix.hpp"
#include "bake/sprites/posed_clip.hpp"

namespace toepoke::bake {

// What decides a frame's pictures. Frames that agree on this share them.
struct Subject {
  Pose pose;
  HeadOn head_on = HeadOn::Square;
  Foot foot = Foot::Either;
  std::optional<Contact> reaching;  // with this, for the ball
  double reached = 0;               // 1 on a touch frame

  friend bool operator==(const Subject&, const Subject&) = default;
};

// `frame` is one of the clip's own.
Subject subject_of(const PosedClip& clip, const PosedFrame& frame);

// The views in which it is drawn are the first so many of FigureView.
int view_count(const Subject& subject);

// A head is drawn in so few attitudes that all frames can share them.
struct HeadTurn {
  static constexpr int tilts = 3;
  static constexpr int count = tilts * assets::facing_count;

  assets::FigureView gaze = assets::FigureView::East;  // one of the eight facings
  int tilt = 0;                                        // -1 looks up and 1 down

  [[nodiscard]] constexpr int index() const { return (tilt + 1) * assets::facing_count + static_cast<int>(gaze); }
  static constexpr HeadTurn from_index(int index) {
    return {static_cast<assets::FigureView>(index % assets::facing_count), index / assets::facing_count - 1};
  }
};

// From the head's space to the screen, with its middle at the origin.
Transform head_view(HeadTurn turn);

struct Shot {
  Body body;            // with its chest opened towards the viewer
  Transform body_view;  // from the body's space to the screen
  Vec3 head;            // its middle on the screen, at the corner of a pixel
  HeadTurn turn;
  Vec2 heading;  // a unit vector: the way the body is drawn facing, in pitch axes
};

Shot frame_up(const Subject& subject, assets::FigureView view, const Physique& physique = {});

}  // namespace toepoke::bake
