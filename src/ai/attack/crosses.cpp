#include "ai/attack/crosses.hpp"

#include "ai/attack/pass_race.hpp"
#include "ai/senses.hpp"
#include "ai/team/box.hpp"
#include "core/scalar.hpp"
#include "match/bodies/movement.hpp"
#include "skills/kicks.hpp"
#include "skills/lanes.hpp"

namespace toepoke {
namespace {

double liking(const Options& options, const Tunable& weight) {
  return rated(weight, options.turn.plan.temper.style.width, options.turn.tuning.style.crossing);
}

// A cross is a duel and not a race: he has only to be there, and not much later than his marker.
void add_cross(Options& options, PlayerIndex mate, Routine where) {
  const Turn& turn = options.turn;
  const Player& receiver = turn.match.players[mate];
  const Vec2 mark = mark_for(where, turn.match.pitch(), turn.forward(), options.from);
  const bool low = where != Routine::FarPost && gets_away(turn, options.from, mark) == 1;
  const double height = low ? options.weights.low_cross : turn.skills.craft.header_height;
  const auto [kick, seconds] = cross_to(turn, options.from, at_height(mark, height), mate);
  const double reaction = turn.skills.senses.their_reaction;
  const double his =
      distance(receiver.pos + receiver.vel * (reaction / 2), mark) / full_speed(turn.match, receiver, true);
  if (his > seconds || within(options.from, mark, options.weights.shortest_lob * 0.8)) return;

  const double odds =
      ramp(seconds - his, 0, reaction) * ramp(their_time_to(turn, mark) - his, -3 * reaction, reaction) *
      mix(0.5, 1, gets_away(turn, options.from, moved_towards(options.from, mark, options.weights.dribble_range)));
  Score score = options.rate_arrival(kick.target, odds * options.weights.duel_odds);
  score.add("into the box", liking(options, options.weights.cross), odds * on_the_wing(turn, options.from));
  if (receiver.trait == Trait::TargetMan) score.add("to a star", turn.tuning.traits.sought, odds);
  options.consider(kick, low ? "low cross" : "cross", score);
}

void add_cut_back(Options& options, PlayerIndex mate) {
  const Turn& turn = options.turn;
  const Player& receiver = turn.match.players[mate];
  const Vec2 to =
      moved_towards(receiver.pos, turn.match.pitch().penalty_spot(turn.forward()), options.weights.through_lead / 2);
  if (turn.depth_of(to - options.from) > 0 || within(options.from, to, options.weights.shortest_pass)) return;
  const Kick kick = deliver(turn, options.from, {mate, to});
  const auto [safety, met_at] = race_for(turn, options.ball, kick, 1);
  if (safety == 0) return;
  options.consider(kick, "cut-back",
                   options.rate_arrival(met_at, safety)
                       .add("they face their goal", liking(options, options.weights.cut_back), safety));
}

}  // namespace

void add_crosses(Options& options, PlayerIndex mate) {
  for (const Routine where : {Routine::NearPost, Routine::FarPost, Routine::PenaltySpot})
    add_cross(options, mate, where);
  add_cut_back(options, mate);
}

}  // namespace toepoke
