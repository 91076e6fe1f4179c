// How each view looks at the figure. None is honest: a true profile is thin and hides the kit behind an arm, and a
// face seen from above is all hair. Screen space is pixels right of, below and nearer than the feet.
#pragma once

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

  friend bool operator==(const Subject&, const Subject&) = default;
};

Subject subject_of(const PosedClip& clip, const PosedFrame& frame);

// The views in which it is drawn are the first so many of FigureView.
int view_count(const Subject& subject);

struct Shot {
  Body body;                                           // with its chest opened towards the viewer
  Transform body_view;                                 // from the body's space to the screen
  Transform head_view;                                 // from the head's
  assets::FigureView gaze = assets::FigureView::East;  // one of the eight facings
  Vec2 heading;                                        // a unit vector: the way the body is drawn facing, in pitch axes
};

Shot frame_up(const Subject& subject, assets::FigureView view);

}  // namespace toepoke::bake
