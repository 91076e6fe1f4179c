#include "ai/attack/passes.hpp"

#include "ai/attack/crosses.hpp"
#include "ai/attack/pass_race.hpp"
#include "ai/attack/runs.hpp"
#include "ai/senses.hpp"
#include "core/scalar.hpp"
#include "skills/kicks.hpp"

namespace toepoke {
namespace {

class PassesTo {
 public:
  PassesTo(Options& options, PlayerIndex mate)
      : options_{options},
        turn_{options.turn},
        weights_{options.weights},
        from_{options.from},
        mate_{mate},
        receiver_{turn_.match.players[mate]} {}

  void add_all() {
    add_to_feet();
    if (turn_.keeps_goal(mate_)) return;
    const bool on_the_last_line =
        turn_.depth_of(receiver_.pos) > turn_.plan.their_last_man - turn_.tuning.runs.from_within;
    const Vec2 ahead = ahead_of_him(on_the_last_line ? weights_.runners_lead : weights_.through_lead);
    add("through ball", pass_into_space(turn_, from_, ahead, mate_).kick);
    if (options_.must_head_it) return;

    if (on_the_wing(turn_, from_) > 0 &&
        within(receiver_.pos, turn_.their_goal(), 1.4 * turn_.match.pitch().area_length)) {
      if (!turn_.match.referee.awaits(RestartKind::ThrowIn)) add_crosses(options_, mate_);
      return;
    }
    if (within(from_, receiver_.pos, weights_.shortest_lob)) return;
    add("lob", lob_to(turn_, from_, mate_).kick);
    if (on_the_last_line) add("over the top", lob_to(turn_, from_, ahead, mate_).kick);
  }

 private:
  // Along his run if he is making one, and otherwise towards their goal.
  [[nodiscard]] Vec2 ahead_of_him(double lead) const {
    const Vec2 goalwards = unit(unit(turn_.their_goal() - receiver_.pos) + Vec2{turn_.forward(), 0});
    const Vec2 way = unit(goalwards + receiver_.vel / turn_.match.tuning(receiver_).movement.run_speed, goalwards);
    return turn_.match.pitch().kept_inside(receiver_.pos + way * lead, 2 * turn_.skills.craft.wall_margin);
  }

  void add_to_feet() {
    const Kick kick = pass_to_feet(turn_, from_, mate_).kick;
    const bool short_and_pressed = within(from_, receiver_.pos, weights_.shortest_lob) && space_at(turn_, from_) < 0.5;
    const double return_is_on = short_and_pressed && !turn_.me().keeper() ? space_at(turn_, running_on(turn_)) : 0;
    const double safety = add(return_is_on > 0.5 ? "wall pass" : "pass", kick, return_is_on);
    if (safety > 0.9 || receiver_.keeper()) return;
    if (const auto bank = pass_off_the_wall(turn_, from_, mate_, sign_of(from_.y + receiver_.pos.y)))
      add("off the wall", bank->kick);
  }

  // The kind of ball that a star wants.
  [[nodiscard]] bool suits_him(const Kick& kick) const {
    switch (receiver_.trait) {
      case Trait::TargetMan: return kick.flight == Flight::Lofted;
      case Trait::LongShot: return shooting_chance(turn_, kick.target.xy()) > 0;
      case Trait::Dribbler:
      case Trait::Playmaker: return kick.flight != Flight::Lofted;
      default: return false;
    }
  }

  // Nobody plays it across the face of his own goal in the air, and a keeper only lobs it upfield.
  // Nor back to a man with an open goal behind him, when a person will follow it in.
  [[nodiscard]] bool is_suicidal(const Kick& kick) const {
    if (options_.hound && turn_.keeps_goal(mate_) && !receiver_.keeper()) return true;
    if (kick.flight != Flight::Lofted) return false;
    const Vec2 to = kick.target.xy();
    if (turn_.me().keeper()) return turn_.depth_of(to - from_) < std::abs(to.y - from_.y) / 2;
    return to.y * from_.y < 0 &&
           turn_.match.pitch().in_area(closest_on_segment(from_, to, turn_.our_goal()), -turn_.forward());
  }

  [[nodiscard]] bool in_range(const Kick& kick) const {
    double longest = kick.flight == Flight::Lofted ? weights_.longest_lob : weights_.longest_pass;
    if (options_.must_head_it) longest = weights_.longest_header;
    if (turn_.match.referee.awaits(RestartKind::ThrowIn)) longest = turn_.skills.craft.longest_throw;
    const Vec2 to = kick.rebound_to.value_or(kick.target.xy());
    return !within(from_, to, weights_.shortest_pass) && within(from_, to, longest);
  }

  // From 0 to 1.
  [[nodiscard]] double has_come_this_far() const {
    if (turn_.plan.advice.to_go_alone(turn_.index, turn_.match.tick)) return 1;
    const double length = turn_.match.pitch().length;
    return ramp(to_seconds(turn_.mind.on_the_ball), weights_.patience, 1.3 * weights_.patience) *
           ramp(distance(from_, turn_.their_goal()), 0.45 * length, 0.35 * length) * (1 - on_the_wing(turn_, from_));
  }

  // Gives its safety.
  double add(std::string_view name, const Kick& kick, double return_is_on = 0) {
    if (!in_range(kick) || is_suicidal(kick)) return 1;
    // A keeper who gives it away gives away a goal, so he allows for a slower ball; and so does a pass to him.
    const bool careful = (turn_.keeps_goal(turn_.index) || turn_.keeps_goal(mate_)) && kick.flight != Flight::Lofted;
    const auto [won, met_at] = race_for(turn_, options_.ball, kick, careful ? turn_.tuning.keeper.caution.value : 1);
    const double safety = won * options_.past_the_hound(kick);
    const Mind& mind = turn_.mind;
    const bool called = mate_ == mind.caller && turn_.match.tick - mind.called_at < weights_.call_lasts.ticks();
    const bool person = turn_.plan.people[mate_];

    Score score = options_.rate_arrival(safety > 0 ? met_at : kick.target, safety);
    score.add("move it on", weights_.move_it_on, safety * ramp(to_seconds(mind.on_the_ball), 0, weights_.patience));
    if (called) score.add("called for", person ? weights_.answer : weights_.answer_run, safety);
    if (person) {
      score.add("to a person", weights_.to_a_person, safety);
    } else {
      score.add("he has come this far", -weights_.selfish, has_come_this_far());
    }
    if (return_is_on > 0) score.add("one-two", weights_.one_two, safety * return_is_on);
    if (turn_.plan.duties[mate_].asked == SpotJob::Target)
      score.add("to the target", turn_.tuning.traits.sought, safety);
    if (suits_him(kick)) score.add("to a star", turn_.tuning.traits.sought, safety);
    if (turn_.me().trait == Trait::Playmaker && in_behind(turn_, kick.target.xy()) > in_behind(turn_, from_))
      score.add("his speciality", turn_.tuning.traits.playmaker_threads, safety);
    if (turn_.index != turn_.match.taker() && !(called && person))
      score.add("rushed", -weights_.rushed,
                options_.unpressed * ramp(to_seconds(mind.on_the_ball), weights_.looks_up_for, 0));
    if (kick.flight == Flight::Lofted) score.add("in the air", -weights_.lob_cost, 1);
    if (kick.flight == Flight::Lofted)
      score.add("only a flick", -weights_.flick_cost, ramp(space_at(turn_, met_at.xy()), 0.9, 0.4));
    if (kick.rebound_to) score.add("off the wall", -weights_.bank_cost, 1);
    if (!turn_.has_control() && !options_.hound) score.add("first time", -weights_.first_time_cost, 1);
    options_.consider(kick, name, score);
    return safety;
  }

  Options& options_;
  Turn& turn_;
  const CarrierTuning& weights_;
  Vec2 from_;
  PlayerIndex mate_;
  const Player& receiver_;
};

}  // namespace

void add_passes(Options& options) {
  Turn& turn = options.turn;
  const double line =
      at_least(turn.plan.offside_line, turn.depth_of(options.from)) + turn.random.bell(options.weights.line_error);
  for (PlayerIndex mate = 0; mate < turn.match.players.size(); ++mate) {
    const Player& player = turn.match.players[mate];
    if (!turn.is_team_mate(mate) || player.still ||
        turn.depth_of(player.pos + player.vel * options.weights.wind_up) > at_least(line, 0))
      continue;
    // Nobody overlooks a person, or a man who is shouting; and with a dead ball or advice he has a good look.
    const bool plain_to_see = turn.plan.people[mate] || mate == turn.mind.caller || turn.index == turn.match.taker() ||
                              turn.has_fresh_advice();
    if (plain_to_see || turn.random.chance(turn.level.sees)) PassesTo{options, mate}.add_all();
  }
}

}  // namespace toepoke
