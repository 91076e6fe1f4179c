#include "game/settled_shape.hpp"

#include "ai/team/plan.hpp"
#include "match/match.hpp"

namespace toepoke {
namespace {

// Each side's line depends on the other's, so they step towards their anchors in turn until neither moves.
constexpr int rounds = 16;
constexpr double keeper_off_the_line = 1.5;  // m

Scenario everyone_at_home(const MatchSetup& setup, Vec2 ball) {
  Scenario scenario{.ball = {.pos = at_height(ball, 0)}};
  for (const Side side : both_sides) {
    const double own_end = side == Side::Home ? -1 : 1;
    for (int slot = 0; slot < std::ssize(setup.teams[side].formation); ++slot)
      scenario.players.push_back({side, slot, {own_end * (setup.mode.pitch.length / 2 - keeper_off_the_line), 0}});
  }
  return scenario;
}

void give_the_ball_to(Match& match, Side side) {
  reset_outlook(match);
  for (const Side each : both_sides) {
    match.outlook.control[each] = each == side;
    match.outlook.laggy_balance[each] = match.setup->tuning.balance_limit * (each == side ? 1 : -1);
  }
}

}  // namespace

BySide<std::vector<Vec2>> settled_shape(const GameSetup& setup, Vec2 ball, Side in_possession) {
  Match match{.setup = &setup.match, .random = Random{}};
  stage(match, everyone_at_home(setup.match, ball));
  BySide<AiTuning> tuning = setup.ai;
  for (const Side side : both_sides) tuning[side].systems.swapping.value = 0;

  BySide<TeamPlan> plans;
  for (int round = 0; round < rounds; ++round) {
    give_the_ball_to(match, in_possession);
    for (const Side side : both_sides) {
      const TeamSituation now{match, side, tuning[side], setup.level[side], setup.cpu_skills[side]};
      update_plan(plans[side], now, {});
      update_places(plans[side], now);
      for (const PlayerIndex index : now.outfield_of(side))
        match.players[index].pos = mix(match.players[index].pos, plans[side].duties[index].anchor, 0.5);
    }
  }
  BySide<std::vector<Vec2>> places;
  for (const Player& player : match.players) places[player.side].push_back(player.pos);
  return places;
}

}  // namespace toepoke
