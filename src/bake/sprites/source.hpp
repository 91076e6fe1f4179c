// Everything that the sprites are baked from.
#pragma once

#include <filesystem>
#include <vector>

#include "bake/sprites/face.hpp"
#include "bake/sprites/head.hpp"
#include "bake/sprites/physique.hpp"
#include "bake/sprites/posed_clip.hpp"

namespace toepoke::bake {

struct Source {
  std::vector<Face> faces;
  std::vector<Face> glasses;  // by Glasses
  Heads heads;
  Physiques physiques;
  std::vector<PosedClip> clips;  // at least one for each use, with in-betweens and twins filled in
};

// Reads a folder such as sprites/source/. Throws FileError.
Source load_source(const std::filesystem::path& folder);

}  // namespace toepoke::bake
