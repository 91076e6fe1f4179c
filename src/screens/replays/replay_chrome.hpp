// What is drawn over a replay, so that nobody takes it for the match.
#pragma once

#include <span>

#include "replay/moments.hpp"
#include "screens/vocabulary.hpp"

namespace toepoke::screens {

// A blinking light and a word, at the top right.
void draw_replay_badge(Pen& pen, std::string_view word);

// A dark band along the top, with a line of text.
void draw_letterbox(Pen& pen, std::string_view caption);

// Bands that sweep off the screen. `age` is the time since the cut that they hide.
void draw_wipe(Pen& pen, Tick age);

// Above the footer: how far it has got, with a mark for each moment. `state` is as in "1/2 x".
void draw_timeline(Pen& pen, replay::Stretch whole_replay, double place, std::span<const replay::Moment> moments,
                   std::string_view state);

// In the same place. `done` is from 0 to 1.
void draw_progress(Pen& pen, std::string_view task, double done);

}  // namespace toepoke::screens
