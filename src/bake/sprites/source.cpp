#include "bake/sprites/source.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "bake/sprites/clip_file.hpp"
#include "core/file_error.hpp"
#include "files/locations.hpp"
#include "match/clips/sheet.hpp"

namespace toepoke::bake {

namespace fs = std::filesystem;

Source load_source(const fs::path& folder) {
  Source source;
  source.faces = read_faces(files::Yaml::load(folder / "faces.yaml"));
  source.heads = read_heads(files::Yaml::load(folder / "heads.yaml"));
  source.glasses = read_glasses(files::Yaml::load(folder / "glasses.yaml"));
  source.physiques = read_physiques(files::Yaml::load(folder / "builds.yaml"));

  const PoseReader poses{files::Yaml::load(folder / "templates.yaml"), source.faces};
  for (const fs::path& file : files::yaml_files_in(folder / "clips"))
    read_clips(files::Yaml::load(file), poses, source.clips);

  for (std::size_t use = 0; use < clip_use_names.size(); ++use) {
    if (std::ranges::count(source.clips, static_cast<ClipUse>(use), &PosedClip::use) > 0) continue;
    throw FileError{
        fmt::format("{}: no clip has 'use: {}'; add one", (folder / "clips").string(), clip_use_names.at(use))};
  }
  return source;
}

}  // namespace toepoke::bake
