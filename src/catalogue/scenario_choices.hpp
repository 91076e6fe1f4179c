// The keys of a scenario that choose its match, as flags do: the mode, the teams, their levels and so on.
#pragma once

#include "catalogue/match_options.hpp"
#include "files/yaml_writer.hpp"

namespace toepoke::catalogue {

// What the options leave open is taken from their scenario. These two throw FileError.
MatchOptions with_scenarios_choices(MatchOptions options, const DataFiles& files);

// Tactics are for the team that the scenario names, and not for another that is put in its place.
void apply_scenarios_tactics(const MatchOptions& options, MatchSetup& match, const DataFiles& files);

// A team or a formation that they would not have gives way to the usual one.
enum class Audience : std::uint8_t { ThisPerson, Anyone };

// The lines that choose this match again, with its teams as they now line up.
files::YamlValue choices_of(const GameSetup& setup, const BySide<Team>& teams, Audience audience,
                            const DataFiles& files);

}  // namespace toepoke::catalogue
