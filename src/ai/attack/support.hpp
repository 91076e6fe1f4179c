// Off the ball in attack. He samples spots from an influence map, a sum of gradients, and goes to the best.
#pragma once

#include "ai/mind.hpp"
#include "core/weighing.hpp"

namespace toepoke {

inline constexpr std::string_view support_question = "where to offer a pass";

// The map: what it is worth for him to stand there.
Score rate_support(const Situation& now, Vec2 spot);

Status find_space(Turn& turn);
// Stays in his place, onside.
Status keep_the_shape(Turn& turn);

bool is_in_the_routine(const Turn& turn);
Status attack_his_mark(Turn& turn);

// He has been out of position for a while, and the ball has not come.
bool has_strayed(const Turn& turn);
// Call on every tick.
void watch_the_leash(Turn& turn);

}  // namespace toepoke
