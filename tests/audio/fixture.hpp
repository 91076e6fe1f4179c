// Ticks and events to listen to.
#pragma once

#include <initializer_list>

#include "content/sheet_file.hpp"
#include "game/snapshot.hpp"

namespace toepoke::testing {

inline const Sheet& the_sheet() {
  static const Sheet sheet = load_sheet();
  return sheet;
}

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
