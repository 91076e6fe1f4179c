// One frame from one side: the whole way from a pose to finished pictures.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "bake/sprites/camera.hpp"
#include "bake/sprites/face.hpp"
#include "bake/sprites/shading.hpp"

namespace toepoke::bake {

// A picture for each of the heads, trimmed, with the feet at (0, 0).
std::vector<Picture> draw_portraits(const Subject& subject, assets::FigureView view, assets::Build build,
                                    std::span<const Head> heads, std::span<const Face> faces);

// Where that view's pictures show the frame's touch point, from the feet.
std::optional<assets::Pixels> drawn_touch(const PosedClip& clip, const PosedFrame& frame, assets::FigureView view);

// It lengthens when he lies down, and shrinks when he jumps.
assets::Pixels shadow_size(const Subject& subject, assets::FigureView view);

}  // namespace toepoke::bake
