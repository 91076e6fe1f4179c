#include "ai/mind.hpp"

#include "ai/attack/support.hpp"
#include "ai/defence/tackling.hpp"
#include "ai/keeper/keeper_tree.hpp"
#include "ai/keeper/shot_stopping.hpp"
#include "ai/outfield_tree.hpp"
#include "match/bodies/movement.hpp"
#include "match/touches/strike.hpp"

namespace toepoke {

Intent think(const Situation& now, Mind& mind, Random& random) {
  static const Tree<Turn> outfield = outfield_tree();
  static const Tree<Turn> keeper = keeper_tree();

  Turn turn{now, mind, random, {}};
  mind.on_the_ball = now.has_control() ? mind.on_the_ball + 1 : 0;
  if (now.me().keeper()) {
    read_the_shot(turn);
  } else {
    keep_an_eye_on_the_ball(turn);
    watch_the_leash(turn);
    if (!now.plan.ours) mind.run.until = std::min(mind.run.until, now.match.tick);
  }
  (now.me().keeper() ? keeper : outfield).run(turn, mind.tree, now.index, now.observer);
  turn.intent.move = round_the_net(now.match, now.me(), turn.intent.move);
  if (aftertouch_player(now.match) == now.index)
    turn.intent.aftertouch = left_of(unit(now.match.last_touch.vel.xy())) * now.match.last_touch.curl;
  mind.last_move = turn.intent.move;
  return turn.intent;
}

}  // namespace toepoke
