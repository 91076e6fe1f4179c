#include "strength/series.hpp"

#include <cstdlib>
#include <future>

#include <fmt/format.h>

#include "catalogue/match_options.hpp"
#include "lab/moves.hpp"
#include "loop/match_loop.hpp"

namespace toepoke::testing {
namespace {

using namespace catalogue;

const char* asked_for() { return std::getenv("TOEPOKE_MATCHES"); }  // NOLINT(concurrency-mt-unsafe): nothing sets it

void measure_holes(const Game& game, Side side, Mean& holes) {
  constexpr double upfield = 12;  // m
  const Match& match = game.match();
  for (const PlayerIndex index : game.team_situation_of(side).outfield_of(side)) {
    const Duty& duty = game.plan(side).duties[index];
    const double ahead = (match.players[duty.fills_in_for].pos.x - duty.anchor.x) * match.attacks(side);
    if (duty.role == Role::Defender && ahead > upfield) holes.add(match.room_from(side, duty.anchor));
  }
}

struct Played {
  Game game;
  BySide<Mean> hole;
  BySide<int> crosses;
};

Played play_one(const std::shared_ptr<const GameSetup>& setup, int number, const Bot* bot) {
  MatchLoop loop{setup, static_cast<std::uint64_t>(5000 + number)};
  BySide<Mean> holes;
  BySide<int> crosses;
  loop.on_tick([&](const Game& game) {
    if (lab::has_just_crossed(game.match())) ++crosses[game.match().last_touch.by.side];
    if (game.match().tick % ticks_per_second != 0 || game.match().referee.phase() != Phase::Play) return;
    for (const Side side : both_sides) measure_holes(game, side, holes[side]);
  });
  loop.play_out(bot ? MatchLoop::PadSource{Thumbs{*bot, loop.game().seed()}} : nullptr);
  return {loop.game(), holes, crosses};
}

}  // namespace

Series play(const GameSetup& setup, int usual_matches, const Bot* bot) {
  const auto shared = std::make_shared<const GameSetup>(setup);
  const int matches = asked_for() ? std::stoi(asked_for()) : usual_matches;
  Series series;
  for (int number = 0; number < matches; number += 2) {
    auto other_core = std::async(std::launch::async, play_one, shared, number + 1, bot);
    for (const auto& [game, holes, crosses] : {play_one(shared, number, bot), other_core.get()}) {
      series.points.add(game.match().referee.winner());
      series.possession.add(game.statistics().possession_share(Side::Home));
      for (const Side side : both_sides) {
        series.passes[side].add(game.statistics()[side].passes);
        series.crosses[side].add(crosses[side]);
        series.goals[side] += static_cast<double>(game.match().referee.score[side]) / matches;
        series.shots[side].add(game.statistics()[side].shots);
        series.completed[side].add(game.statistics()[side].completed);
        series.hole[side].add(holes[side].value());
        series.width[side].add(game.statistics()[side].width.value());
        series.depth[side].add(game.statistics()[side].depth.value());
        series.won_at[side].add(game.statistics()[side].won_at.value());
      }
    }
  }
  return series;
}

double share(const std::string& title, const Series& series) {
  fmt::print("{:<44}{:5.1f}%  {:.1f}-{:.1f}\n", title, 100 * series.points.share(), series.goals.home,
             series.goals.away);
  return series.points.share();
}

GameSetup fixture(const std::string& mode, const std::string& home_level, const std::string& away_level) {
  return load_setup({.mode = mode, .level = {home_level, away_level}});
}

}  // namespace toepoke::testing
