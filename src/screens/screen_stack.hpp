// The open screens. A screen may close itself: it lives on until `sweep`.
#pragma once

#include <vector>

#include "screens/screen.hpp"

namespace toepoke::screens {

class ScreenStack {
 public:
  ScreenStack() = default;
  ScreenStack(const ScreenStack&) = delete;
  ScreenStack& operator=(const ScreenStack&) = delete;
  ~ScreenStack();

  void open(OwnedScreen screen);

  // With everything above it. The game ends when the last is closed.
  void close(const Screen& screen);
  void close_above(const Screen& screen);
  void close_all();
  void replace(const Screen& screen, OwnedScreen with);

  [[nodiscard]] bool empty() const { return open_.empty(); }
  [[nodiscard]] Screen& top() const { return *open_.back(); }
  [[nodiscard]] bool is_first(const Screen& screen) const { return open_.front().get() == &screen; }

  // The highest that has a scene, if any.
  [[nodiscard]] Screen* scene() const;

  // The open screen of that kind, if any.
  template <class Kind>
  [[nodiscard]] Kind* find() const {
    for (const OwnedScreen& screen : open_) {
      if (auto* const found = dynamic_cast<Kind*>(screen.get())) return found;
    }
    return nullptr;
  }

  // Destroys the closed ones. True if the top has changed since the last call.
  bool sweep();

 private:
  void close_down_to(const Screen& screen);

  std::vector<OwnedScreen> open_;
  std::vector<OwnedScreen> closed_;
  bool changed_ = false;
};

}  // namespace toepoke::screens
