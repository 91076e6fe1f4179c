// The formation, as a rectangle that follows the ball and stays on the pitch. There is a wide one for attack and a
// tight one for defence, and each anchor lies between its spots in the two.
#pragma once

#include "ai/team/plan.hpp"

namespace toepoke {

class TeamShape {
 public:
  // In the team's own axes, in which it attacks +x.
  struct Rectangle {
    Vec2 centre;
    Vec2 half_size;
  };

  TeamShape(const TeamPlan& plan, const TeamSituation& now);

  // From 0 to 1. A defender drops back while his side is still winning the race; a striker only once it is lost.
  [[nodiscard]] double attacking(Role role) const { return attacking_[static_cast<std::size_t>(role)]; }
  [[nodiscard]] double defensiveness(const Spot& spot) const;
  [[nodiscard]] Vec2 anchor(const Spot& spot) const;

  [[nodiscard]] const Rectangle& attack() const { return attack_; }
  [[nodiscard]] const Rectangle& defence() const { return defence_; }
  [[nodiscard]] double back_line() const { return back_line_; }

 private:
  [[nodiscard]] Rectangle rectangle(Vec2 share, double follows, double push) const;
  [[nodiscard]] Vec2 spot_in(const Rectangle& rectangle, const Spot& spot) const;

  const TeamSituation& now_;
  const ShapeTuning& tuning_;
  Vec2 focus_;
  Rectangle attack_;
  Rectangle defence_;
  double back_line_ = 0;
  std::array<double, role_names.size()> attacking_{};
};

// Gives each player a spot and its anchor. Whoever is best placed fills each spot, so that a forward run is covered.
void take_shape(TeamPlan& plan, const TeamSituation& now, const PerPlayer<PlayerIndex>& team);

}  // namespace toepoke
