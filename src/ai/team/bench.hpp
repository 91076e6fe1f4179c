// The CPU's substitutions.
#pragma once

#include <span>

#include "ai/team/plan.hpp"

namespace toepoke {

// At a stoppage: its most tired man, for the first on the bench who plays there. `made` is both sides' so far.
std::optional<Substitution> pick_substitution(const TeamSituation& now, std::span<const Substitution> made);

}  // namespace toepoke
