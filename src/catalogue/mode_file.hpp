// Reads a file of data/modes/.
#pragma once

#include "files/yaml.hpp"
#include "match/mode.hpp"

namespace toepoke::catalogue {

class DataFiles;

Mode read_mode(const files::Yaml& file, const std::string& id, const DataFiles& files);

// `unsaid` is for each law that the map leaves out.
Laws read_laws(const files::Yaml& map, bool unsaid);

}  // namespace toepoke::catalogue
