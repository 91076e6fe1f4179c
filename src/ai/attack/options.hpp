// One decision of the carrier's: the list that his options go into, and what they all have in common.
#pragma once

#include "ai/mind.hpp"
#include "core/weighing.hpp"

namespace toepoke {

class Options {
 public:
  Options(Turn& carrier, Vec3 ball_at);

  // What it is worth to end up with the ball at a place. It all hangs on the ball getting there.
  [[nodiscard]] Score rate_arrival(Vec3 place, double safety) const;
  // The chance of a shot that is struck from there, or headed if the ball is high.
  [[nodiscard]] double chance_from(Vec3 place) const;

  // From 0 to 1: it will not be charged down.
  [[nodiscard]] double past_the_hound(const Kick& kick) const;

  // About 1: more for something that he is good at.
  [[nodiscard]] double fancies(double rating) const;

  void consider(const BallChoice& choice, std::string_view name, Vec2 target, Score score);
  void consider(const Kick& kick, std::string_view name, const Score& score);

  // Once they have all been considered.
  [[nodiscard]] const BallChoice& choose();

  Turn& turn;
  const CarrierTuning& weights;
  const Vec3 ball;
  const Vec2 from;
  const bool must_head_it;
  const std::optional<Vec2> hound;  // a person who is closing him down, where he will be as the ball is kicked
  const double unpressed;           // from 0 to 1

 private:
  struct Considered {
    BallChoice choice;
    Vec2 target;
    Score score;
  };

  void compare_with_the_advice(const Considered& option);

  Weighing<BallChoice> weighing_;
  std::optional<Considered> advised_;
};

}  // namespace toepoke
