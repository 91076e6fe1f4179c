// What is painted straight on to the pixels, because at this size it would not survive being modelled.
#pragma once

#include <vector>

#include "bake/sprites/camera.hpp"
#include "bake/sprites/face.hpp"
#include "bake/sprites/shading.hpp"

namespace toepoke::bake {

// Marks where each pattern would run, and the collar. `skull` is a bare head turned as in the shot.
void paint_shirt(Picture& picture, const Grid<Surface>& surfaces, const Grid<Surface>& skull, const Shot& shot);

void paint_strands(Picture& picture, const Head& head, HeadTurn turn);

// From the middle of the head. Blank from behind.
Picture stamp_of(const Face& face, Gender gender, HeadTurn turn);

// The arc behind a kicking boot; nothing unless the pose asks for one.
std::vector<assets::Pixels> smear_of(const Subject& subject, const Shot& shot);

}  // namespace toepoke::bake
