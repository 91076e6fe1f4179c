#include "screens/screen_stack.hpp"

#include <ranges>
#include <utility>

namespace toepoke::screens {

// From the top down, because a screen may refer to those below it.
ScreenStack::~ScreenStack() {
  sweep();
  while (!open_.empty()) open_.pop_back();
}

void ScreenStack::open(OwnedScreen screen) {
  open_.push_back(std::move(screen));
  changed_ = true;
}

void ScreenStack::close_down_to(const Screen& screen) {
  do {
    closed_.push_back(std::move(open_.back()));
    open_.pop_back();
    closed_.back()->leave();
  } while (closed_.back().get() != &screen);
  changed_ = true;
}

void ScreenStack::close(const Screen& screen) {
  close_down_to(screen);
  if (!empty()) top().resume();
}

void ScreenStack::close_above(const Screen& screen) {
  while (&top() != &screen) close(top());
}

void ScreenStack::close_all() {
  if (!empty()) close_down_to(*open_.front());
}

void ScreenStack::replace(const Screen& screen, OwnedScreen with) {
  close_down_to(screen);
  open(std::move(with));
}

Screen* ScreenStack::scene() const {
  for (const OwnedScreen& screen : open_ | std::views::reverse) {
    if (screen->has_scene()) return screen.get();
  }
  return nullptr;
}

bool ScreenStack::sweep() {
  for (OwnedScreen& screen : closed_) screen.reset();
  closed_.clear();
  return std::exchange(changed_, false);
}

}  // namespace toepoke::screens
