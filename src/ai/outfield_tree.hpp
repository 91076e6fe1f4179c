// An outfield player's tree. It asks whose ball it is; weighing then picks the spot or the kick.
#pragma once

#include "ai/mind.hpp"

namespace toepoke {

Tree<Turn> outfield_tree();

}  // namespace toepoke
