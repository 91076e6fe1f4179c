// The fourth official's board: who goes off in red, and who comes on in green. It holds up one change at a time, and
// keeps those made at a goal or a break until play has begun again.
#pragma once

#include <deque>

#include "match/snapshot.hpp"
#include "match/team.hpp"
#include "view/paint/font.hpp"

namespace toepoke::view {

class SubstitutionBoard {
 public:
  // A jump in ticks empties it.
  void watch(const Snapshot& now);

  [[nodiscard]] std::optional<Substitution> shown_at(const Snapshot& now) const;
  [[nodiscard]] static Box area();
  void draw(Painter& painter, const Font& font, const BySide<Team>& teams, const Snapshot& now) const;

 private:
  std::deque<Substitution> waiting_;
  Tick held_up_for_ = 0;
  Tick last_seen_ = long_ago;
};

}  // namespace toepoke::view
