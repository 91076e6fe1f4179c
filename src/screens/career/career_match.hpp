// From a career's home to a match that people play, and back.
#pragma once

#include <functional>

#include "career/world.hpp"

namespace toepoke::screens {

class Console;
class OpenCareer;

// Those who run its clubs are expected, and anybody else may join either side. The result is saved at the final
// whistle, and `played` is then called. These throw as `setup_for` does.
void play_career_match(Console& console, OpenCareer& career, career::Tie tie, const std::function<void()>& played);

void open_career_tactics(Console& console, OpenCareer& career, int club);

// After a run of one-sided results. It is asked once for each run.
void suggest_a_level(Console& console, OpenCareer& career);

// The trophies that people's clubs have won in a season that is over go into the cabinet, and each gets its scene.
void hand_out_trophies(Console& console, const OpenCareer& career);

}  // namespace toepoke::screens
