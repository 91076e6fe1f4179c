// Ctrl-C, a shutdown or a closed terminal, as a request that the main loop can answer by saving and ending.
#pragma once

namespace toepoke::platform {

void catch_stop_signals();

bool asked_to_stop();

}  // namespace toepoke::platform
