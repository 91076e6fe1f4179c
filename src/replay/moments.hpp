// The parts of a replay that are worth seeing again.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "replay/replay.hpp"

namespace toepoke::replay {

// How much of a goal's celebration is shown before its replay, and saved with it.
constexpr Tick celebration_kept = 186;

// From the least worth seeing to the most.
enum class MomentKind : std::uint8_t { Miss, Save, SendingOff, Woodwork, Goal };

struct Moment {
  MomentKind kind = MomentKind::Goal;
  PlayerIndex player = nobody;  // the scorer, the keeper who saves, or whoever else it is about
  Tick from = 0;                // the build-up begins
  Tick struck = 0;              // the shot, or the slide
  Tick climax = 0;              // it goes in, or does not
  Tick to = 0;
};

// Both ends included.
struct Stretch {
  Tick from = 0;
  Tick to = 0;
};

// All in order of time.
std::vector<Moment> moments_in(const Replay& replay);
std::vector<Moment> goals_in(const Replay& replay);

// The goals, up to the last ten, and the best of the rest if there were few.
std::vector<Moment> highlights_of(const Replay& replay);

// What is saved of a moment: a goal runs on through its celebration.
Stretch stretch_to_save(const Moment& moment, const Replay& replay);

// Whether that tick of a moment is seen close to. The view closes in on the strike and again on the ball's arrival,
// and is wide for the build-up and a long flight.
bool is_seen_close(const Moment& moment, double tick);

// How fast a moment is shown at that tick, where 1 is as it happened. It slows down for the shot.
double pace_of(const Moment& moment, double tick);

// "Goal: Okafor, Reds".
std::string caption_of(const Moment& moment, const Replay& replay);

// "Reds 2-1 Blues" for a match, and the caption for a goal alone.
std::string title_of(const Replay& replay);

}  // namespace toepoke::replay
