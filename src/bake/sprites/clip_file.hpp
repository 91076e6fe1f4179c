// Reads a file of sprites/source/clips/, and fills in what is not written there: in-betweens and left-footed twins.
#pragma once

#include <vector>

#include "bake/sprites/pose_file.hpp"
#include "bake/sprites/posed_clip.hpp"
#include "files/yaml.hpp"

namespace toepoke::bake {

// Adds to the clips read so far.
void read_clips(const files::Yaml& file, const PoseReader& poses, std::vector<PosedClip>& clips);

}  // namespace toepoke::bake
