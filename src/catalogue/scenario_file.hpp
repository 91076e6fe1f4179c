// Reads a scenario. The keys that choose its match come first, in scenario_choices.hpp.
#pragma once

#include "files/yaml.hpp"
#include "game/setup.hpp"

namespace toepoke::catalogue {

// Adds the seats that it creates to those that are already there.
Scenario read_scenario(const files::Yaml& file, const Mode& mode, PerSeat<SeatSetup>& seats);

}  // namespace toepoke::catalogue
