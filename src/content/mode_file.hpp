// Reads a file of data/modes/.
#pragma once

#include "content/yaml.hpp"
#include "match/mode.hpp"

namespace toepoke {

Mode read_mode(const Yaml& file, const std::string& id);

}  // namespace toepoke
