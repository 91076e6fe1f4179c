// Shows a replay through a MatchView, at any speed and in either direction.
#pragma once

#include <functional>
#include <optional>

#include "replay/replay.hpp"
#include "view/match_view.hpp"

namespace toepoke::screens {

class Projector {
 public:
  using Listener = std::function<void(const Snapshot&)>;

  // Both must outlive it. The view may be that of the live match, which is slow to make twice.
  Projector(const replay::Replay& replay, view::MatchView& view) : replay_{&replay}, view_{&view} {}

  // `place` is in ticks, and may be between two. On a short step forwards the listener is told of each tick passed.
  void move_to(double place, const Listener& listener = {});

  // After something else has had the view.
  void refresh();

  // As it was `ticks_ago`, or as near to that as the last two ticks can show.
  void draw(sf::RenderTarget& canvas, const view::ViewOptions& options, double ticks_ago = 0) const;

  [[nodiscard]] double place() const { return place_; }

 private:
  const replay::Replay* replay_;
  view::MatchView* view_;
  double place_ = 0;
  std::optional<Tick> watched_;  // the last tick that the view has seen
};

}  // namespace toepoke::screens
