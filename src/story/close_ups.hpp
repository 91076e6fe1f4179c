// Whom the camera closes on after a goal and at the final whistle, and when. It depends on the snapshot alone, so a
// replay cuts just as the match did.
#pragma once

#include "match/snapshot.hpp"

namespace toepoke::story {

// Ticks since the goal or the whistle. Until then the picture is wide.
constexpr Tick scorer_seen_from = 50;
constexpr Tick beaten_seen_from = 135;
constexpr Tick winners_seen_from = 36;
constexpr Tick losers_seen_from = 88;

enum class Subject : std::uint8_t { Scorer, Beaten, Winners, Losers };

struct CloseUp {
  Subject subject = Subject::Scorer;
  PlayerIndex player = nobody;  // in the middle of the picture
  Tick age = 0;
  int zoom = 2;
};

std::optional<CloseUp> close_up_in(const Snapshot& now);

// How fast the match is shown at that tick, where 1 is as it is played. The referee's pauses are too short to take in
// a close-up and a line of commentary, and lengthening them would keep those who skip waiting.
double pace_for_showing(const Snapshot& now);

}  // namespace toepoke::story
