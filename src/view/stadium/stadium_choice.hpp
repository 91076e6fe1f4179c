// Which stadium a match is played in. That depends on its set-up alone, so a replay shows the same one.
#pragma once

#include <span>

#include "assets/stadium_file.hpp"
#include "match/setup.hpp"

namespace toepoke::view {

// The hosts' own: the one that they name, or else one picked by their name. A final is on neutral ground.
const assets::Stadium& choose_stadium(const MatchSetup& setup, std::span<const assets::Stadium> stadiums);

// From sprites/stadiums.yaml. Throws FileError.
assets::Stadium load_stadium(const MatchSetup& setup, const assets::Palette& palette);

}  // namespace toepoke::view
