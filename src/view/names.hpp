// How a footballer and his feats are named on screen.
#pragma once

#include "match/team.hpp"
#include "view/paint/colours.hpp"
#include "view/paint/font.hpp"

namespace toepoke::view {

constexpr TextStyle trait_lettering{.colour = colours::gold.light, .lower = colours::gold.mid};

// As in "9 Kane".
inline std::string number_and_name(const Footballer& player) {
  return std::to_string(player.number) + " " + player.name;
}

// From m/s, as in "104 km/h".
inline std::string speed_in_words(double speed) { return std::to_string(whole(speed * 3.6)) + " km/h"; }

// Short enough for a nameplate. Empty for a player with no trait.
inline std::string_view title_of(Trait trait) {
  constexpr auto titles = names_of<Trait>({{Trait::None, ""},
                                           {Trait::Dribbler, "Dribbler"},
                                           {Trait::Playmaker, "Playmaker"},
                                           {Trait::TargetMan, "Target"},
                                           {Trait::LongShot, "Long shot"},
                                           {Trait::HardMan, "Enforcer"},
                                           {Trait::SweeperKeeper, "Sweeper"}});
  return name_of(trait, titles);
}

}  // namespace toepoke::view
