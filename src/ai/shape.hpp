// The formation, as a rectangle that follows the ball and stays on the pitch. There is a wide one for attack and a
// tight one for defence, and each player's anchor lies between his spots in the two.
#pragma once

#include "ai/tuning.hpp"
#include "match/match.hpp"

namespace toepoke {

class TeamShape {
 public:
  TeamShape(const Match& match, Side side, const ShapeTuning& tuning);

  // From 0 to 1. A defender drops back while his side is still winning the race; a striker only once it is lost.
  [[nodiscard]] double attacking(Role role) const;

  [[nodiscard]] Vec2 anchor(const Player& player) const;

 private:
  // These are in the team's own axes, in which it attacks +x.
  struct Rectangle {
    Vec2 centre;
    Vec2 half_size;
  };

  [[nodiscard]] Rectangle rectangle(double length_share, double width_share, double push) const;
  [[nodiscard]] Vec2 spot_in(const Rectangle& rectangle, const Spot& spot) const;

  const Match& match_;
  Side side_;
  const ShapeTuning& tuning_;
  Vec2 focus_;
  Rectangle attack_;
  Rectangle defence_;
};

}  // namespace toepoke
