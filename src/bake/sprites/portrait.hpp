// The whole way from a pose to the finished layers of a figure.
#pragma once

#include <optional>

#include "bake/sprites/camera.hpp"
#include "bake/sprites/raster.hpp"
#include "bake/sprites/source.hpp"
#include "view/figure_layers.hpp"

namespace toepoke::bake {

// What is seen of a head, from its middle.
Grid<Surface> surfaces_of(const Head& head, HeadTurn turn);

// Each is trimmed. A body has its feet at (0, 0), and the others the middle of the head.
view::LayerSheet draw_body(const Subject& subject, const Shot& shot, assets::Dress dress, const Grid<Surface>& skull);
view::LayerSheet draw_head(const Head& head, HeadTurn turn);
view::LayerSheet draw_stamp(const Face& face, Gender gender, HeadTurn turn);

// All of them put together, as the game will. `bare` is one of the source's hairstyles.
view::FigurePicture draw_portrait(const Subject& subject, assets::FigureView view, assets::Dress dress,
                                  const Head& bare, Features features, const Source& source);

// Where that view's pictures show the frame's touch point, from the feet.
std::optional<assets::Pixels> drawn_touch(const PosedClip& clip, const PosedFrame& frame, assets::FigureView view);

// It lengthens under a figure that lies down, and shrinks under one that jumps.
assets::Pixels shadow_size(const Subject& subject, assets::FigureView view);

}  // namespace toepoke::bake
