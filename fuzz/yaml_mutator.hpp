// Changes a YAML file and leaves it YAML, so that the change reaches the reader behind the parser.
#pragma once

#include <string>

#include "core/random.hpp"

namespace toepoke::fuzz {

// Text that does not parse has its bytes changed instead.
std::string with_a_node_changed(const std::string& text, Random& random);

}  // namespace toepoke::fuzz
