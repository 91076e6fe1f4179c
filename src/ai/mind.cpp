#include "ai/mind.hpp"

#include "ai/attack/support.hpp"
#include "ai/defence/tackling.hpp"
#include "ai/keeper/keeper_tree.hpp"
#include "ai/keeper/shot_stopping.hpp"
#include "ai/outfield_tree.hpp"
#include "match/bodies/movement.hpp"
#include "match/touches/strike.hpp"

namespace toepoke {

void think(Turn& turn) {
  static const Tree<Turn> outfield = outfield_tree();
  static const Tree<Turn> keeper = keeper_tree();

  Mind& mind = turn.mind;
  Intent& intent = turn.intent;
  mind.on_the_ball = turn.has_control() ? mind.on_the_ball + 1 : 0;
  if (turn.me().keeper()) {
    read_the_shot(turn);
  } else {
    keep_an_eye_on_the_ball(turn);
    watch_the_leash(turn);
    if (!turn.plan.ours) mind.run.until = std::min(mind.run.until, turn.match.tick);
  }
  (turn.me().keeper() ? keeper : outfield).run(turn, mind.tree, turn.index, turn.observer);
  intent.move = round_the_net(turn.match, turn.me(), intent.move);
  if (turn.index == turn.match.last_touch.player && turn.index == aftertouch_player(turn.match))
    intent.aftertouch = left_of(unit(turn.match.last_touch.vel.xy())) * turn.match.last_touch.curl;
  mind.last_move = intent.move;
}

}  // namespace toepoke
