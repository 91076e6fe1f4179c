// The trophy cabinet, as the profiles' file holds it.
#pragma once

#include "files/yaml.hpp"
#include "files/yaml_writer.hpp"
#include "people/cabinet.hpp"

namespace toepoke::saves {

// Throws FileError.
people::Cabinet read_cabinet(const files::Yaml& map);
files::YamlValue yaml_of(const people::Cabinet& cabinet);

}  // namespace toepoke::saves
