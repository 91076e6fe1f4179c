// A keeper's tree: save it, claim it, play it out, or else narrow the angle.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

Tree<Turn> keeper_tree();

}  // namespace toepoke
