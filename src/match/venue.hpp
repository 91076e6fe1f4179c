// What stands round the pitch of a match, for its picture and its sound.
#pragma once

#include "match/setup.hpp"

namespace toepoke {

// The mode's own, except that a final, or hosts who name a stadium, move from the small ground into a stadium.
inline Venue venue_of(const MatchSetup& setup) {
  const bool moves = setup.mode.venue == Venue::Ground && (setup.is_final || !setup.teams.home.stadium.empty());
  return moves ? Venue::Stadium : setup.mode.venue;
}

}  // namespace toepoke
