#include "bake/sprites/physique.hpp"

namespace toepoke::bake {

Physiques read_physiques(const files::Yaml& file) {
  file.allow_only(build_names);
  Physiques physiques;
  for (std::size_t build = 0; build < physiques.size(); ++build) {
    const files::Yaml entry = file[build_names.at(build)];
    entry.allow_only({"legs", "arms", "trunk", "shoulders", "waist", "limbs"});
    const auto size = [&](std::string_view part) { return entry[part].number(0.5, 2); };
    physiques.at(build) = {size("legs"), size("arms"), size("trunk"), size("shoulders"), size("waist"), size("limbs")};
  }
  return physiques;
}

}  // namespace toepoke::bake
