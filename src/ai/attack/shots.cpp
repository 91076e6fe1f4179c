#include "ai/attack/shots.hpp"

#include <cmath>

#include "ai/attack/carrier.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "match/twists.hpp"
#include "skills/kicks.hpp"

namespace toepoke {
namespace {

class Shots {
 public:
  explicit Shots(Options& options)
      : options_{options},
        turn_{options.turn},
        weights_{options.weights},
        from_{options.from},
        range_{distance(from_, turn_.their_goal())},
        chance_{options.chance_from(at_height(from_, options.must_head_it ? options.ball.z : 0))},
        keeper_{turn_.match.keeper_of(turn_.them())},
        keeper_pos_{keeper_ == nobody ? turn_.our_goal() : turn_.match.players[keeper_].pos} {}

  void add_all() {
    if (chance_ == 0) return;
    // A kick that is taken for a person gets no aftertouch, since the stick is still his.
    const bool may_curl = !options_.must_head_it && keeper_ != nobody && range_ > weights_.curls_beyond &&
                          !turn_.plan.people[turn_.index];
    for (const double side : {-1.0, 1.0}) {
      const Vec2 corner = corner_of_their_goal(turn_, side);
      const Kick shot = shot_at(turn_, corner, ramp(chance_, 2, 0));
      add("shot", shot, corner, sight_of_goal(turn_, from_, corner));
      if (may_curl) add_curlers(shot, side);
    }
    if (keeper_ != nobody && !options_.must_head_it) add_chip();
  }

 private:
  [[nodiscard]] double past_the_keeper(Vec2 corner) const {
    const double dive = turn_.tuning.keeper.diving_reach;
    return ramp(distance(closest_on_segment(from_, corner, keeper_pos_), keeper_pos_), -dive, 2 * dive);
  }

  void add(std::string_view name, const Kick& kick, Vec2 corner, double sight) {
    const double fancy = options_.fancies(turn_.me().ratings.shooting);
    const double keen = turn_.me().trait == Trait::LongShot ? 1 + turn_.tuning.traits.long_shot_tries : 1;
    const double from_range =
        ramp(std::abs(range_ - weights_.long_range), weights_.long_range / 3, weights_.long_range / 8);
    const double in_front = ramp(std::abs(from_.y) / at_least(range_, 1), 0.7, 0.45);
    Score score = Score{}.add(opening_term, weights_.shot * fancy, chance_ * past_the_keeper(corner) * sight);
    if (worth_of_a_goal_from(turn_.match, turn_.us(), from_) > 1)
      score.add("counts double", weights_.shot * fancy, chance_ * past_the_keeper(corner) * sight);
    // A man who has run a long way with it means to go all the way.
    const double just_got_it = ramp(to_seconds(turn_.mind.on_the_ball), 1.5 * weights_.patience, weights_.patience);
    if (from_range > 0 && keeper_ != nobody)
      score.add("has a go", weights_.has_a_go * fancy * keen, from_range * in_front * sight * just_got_it);
    if (kick.curl != 0) score.add("hard to read", weights_.swerve, sight);
    if (!turn_.has_control() && range_ < weights_.heads_within)
      score.add("instinct", weights_.instinct, past_the_keeper(corner));
    if (turn_.match.referee.awaits(RestartKind::FreeKick) && range_ < turn_.tuning.set_piece.shoots_within)
      score.add("a free hit", 2 * turn_.tuning.set_piece.routine, in_front * sight);
    options_.consider({kick, unit(corner - from_)}, name, corner, score);
  }

  // It starts outside the post, where the keeper will leave it, and comes back.
  void add_curlers(const Kick& shot, double side) {
    const Vec2 corner = shot.target.xy();
    const double inwards = -side * turn_.forward() * weights_.curl;
    const Kick curler = curled(turn_, options_.ball, shot, inwards);
    add("curler", curler, corner, sight_of_goal(turn_, from_, mix(corner, curler.target.xy(), 0.7)));
    if (!turn_.match.referee.awaits(RestartKind::FreeKick)) return;

    Kick dipper = chip_at(turn_, from_, corner);
    dipper.hang_time = distance(from_, corner) / turn_.tuning.set_piece.dip_pace;
    add("over the wall", curled(turn_, options_.ball, dipper, inwards), corner, 1);
  }

  void add_chip() {
    const double stranded =
        ramp(distance(keeper_pos_, turn_.their_goal()), weights_.chips_beyond, 1.5 * weights_.chips_beyond);
    const double along = closest_fraction(from_, turn_.their_goal(), keeper_pos_);
    if (stranded == 0 || along < 0.2 || along > 0.75) return;
    const Kick chip =
        chip_at(turn_, from_, mix(turn_.their_goal(), corner_of_their_goal(turn_, -sign_of(keeper_pos_.y)), 0.5));
    options_.consider(
        chip, "chip",
        Score{}.add(opening_term, weights_.shot, weights_.chip_odds * stranded * std::sqrt(at_most(2 * chance_, 1))));
  }

  Options& options_;
  const Turn& turn_;
  const CarrierTuning& weights_;
  Vec2 from_;
  double range_;
  double chance_;
  PlayerIndex keeper_;
  Vec2 keeper_pos_;
};

}  // namespace

void add_shots(Options& options) { Shots{options}.add_all(); }

}  // namespace toepoke
