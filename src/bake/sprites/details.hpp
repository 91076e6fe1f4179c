// What is painted straight on to the pixels, because at this size it would not survive being modelled.
#pragma once

#include <vector>

#include "bake/sprites/camera.hpp"
#include "bake/sprites/face.hpp"
#include "bake/sprites/shading.hpp"

namespace toepoke::bake {

// Marks where each pattern would run, and the collar.
void paint_shirt(Picture& picture, const Grid<Surface>& surfaces, const Shot& shot);

void paint_strands(Picture& picture, const Head& head, const Shot& shot);

void stamp_face(Picture& picture, const Grid<Surface>& surfaces, const Face& face, const Shot& shot, double nod);

// The arc behind a kicking boot; nothing unless the pose asks for one.
std::vector<assets::Pixels> smear_of(const Subject& subject, const Shot& shot);

}  // namespace toepoke::bake
