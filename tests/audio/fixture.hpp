// Ticks and events to listen to.
#pragma once

#include <initializer_list>

#include "match/snapshot.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

inline const MatchSetup& the_match() { return default_setup().match; }

inline Snapshot tick_with(std::initializer_list<Event> events) {
  Snapshot tick;
  for (const Event& event : events) tick.events.push_back(event);
  return tick;
}

inline Touch touch(TouchKind kind, double speed, BodyPart part = BodyPart::Foot) {
  return {.kind = kind, .part = part, .vel = {speed, 0, 0}};
}

inline Touch shot_from(double x) { return {.kind = TouchKind::Shot, .ball = {x, 0, 0}, .vel = {36, 0, 0}}; }

}  // namespace toepoke::testing
