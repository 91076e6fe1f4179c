// Reads a scenario. Its `mode` and `surface` are for the caller, who needs them first.
#pragma once

#include "content/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke {

void check_scenario_keys(const Yaml& file);

// Adds the seats that it creates to those that are already there.
Scenario read_scenario(const Yaml& file, const Mode& mode, PerSeat<SeatSetup>& seats);

}  // namespace toepoke
