#pragma once

#include <functional>

#include "ball/pitch.hpp"
#include "overlay/pitch/pitch_painter.hpp"

namespace toepoke::overlay {

// From its lowest on the pitch, which is cold, to its highest. The title says what those are.
void draw_heat_map(PitchPainter& painter, const Pitch& pitch, const std::string& title,
                   const std::function<double(Vec2)>& value_at);

}  // namespace toepoke::overlay
