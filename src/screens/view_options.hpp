// How the settings change the picture of a match, live or replayed.
#pragma once

#include "saves/settings.hpp"
#include "view/match_view.hpp"

namespace toepoke::screens {

inline view::ViewOptions as_set_in(const saves::Settings& settings, view::ViewOptions options) {
  options.radar = options.radar && settings.radar;
  options.shake = options.shake && settings.shake;
  options.pass_marks = options.pass_marks && settings.pass_marks;
  options.calm = settings.reduced_motion;
  options.large = settings.large_labels;
  return options;
}

}  // namespace toepoke::screens
