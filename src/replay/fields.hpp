// What a replay keeps of a match and of each tick. `transfer` writes a thing on a new Track, or reads it from an
// unpacked one.
//
// To keep something more, add a line with a new name. A name that has been released keeps its meaning and its scale's
// steps for good; tests/replay/samples/ holds it to that.
#pragma once

#include "match/setup.hpp"
#include "match/snapshot.hpp"
#include "replay/track.hpp"

namespace toepoke::replay {

// Only how it looks. When reading, `setup.sheet` is today's, and stands in for any hairstyle that it no longer has.
void transfer(Track& track, MatchSetup& setup);

// What is read can be drawn: its players are in the setup's teams, and its clips and frames are in the setup's sheet.
void transfer(Track& track, Snapshot& tick, const MatchSetup& setup);

}  // namespace toepoke::replay
