// What a person needs to know at a set piece: how long he has left, and at a penalty how to dive.
#pragma once

#include "view/paint/font.hpp"
#include "view/scene.hpp"

namespace toepoke {

void draw_set_piece_prompts(Painter& painter, const Font& font, const Snapshot& now, const Scene& scene);

}  // namespace toepoke
