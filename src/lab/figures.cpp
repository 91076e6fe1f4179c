#include "lab/figures.hpp"

#include <algorithm>
#include <cmath>

#include "core/scalar.hpp"
#include "lab/batch.hpp"
#include "lab/moves.hpp"

namespace toepoke::lab {
namespace {

constexpr double long_shot_from = 25;  // m

class Watcher {
 public:
  void hear(const Match& match) {
    moves_.hear(match);
    if (match.referee.phase() != Phase::Play || match.last_play.player == nobody) return;
    const Side side = match.last_play.by.side;
    const Pitch& pitch = match.pitch();
    const Vec2 ball = match.ball.now().pos.xy() * match.attacks(side);
    const auto part = [](double place, double size, int parts) {
      return std::min(static_cast<int>(parts * ramp(place, -size / 2, size / 2)), parts - 1);
    };
    ++ball_[side].cells.at(part(-ball.y, pitch.width, HeatMap::rows) * HeatMap::columns +
                           part(ball.x, pitch.length, HeatMap::columns));
    if (has_just_crossed(match)) ++crosses_[side];
  }

  [[nodiscard]] Figures figures_of(Side side, const Game& game) const {
    const TeamStatistics& team = game.statistics()[side];
    const auto attempts = [&](const auto& test) {
      return std::ranges::count_if(moves_.attempts(),
                                   [&](const Attempt& shot) { return shot.side == side && test(shot); });
    };
    const auto goals = [&](MadeBy how) {
      return attempts([how](const Attempt& shot) { return shot.scored && shot.made_by == how; });
    };
    const Vec2 goal = game.match().pitch().goal(1);
    Figures figures{.ball = ball_[side]};
    const auto set = [&](std::string_view name, auto value) {
      figures.values.at(std::ranges::find(figure_names, name) - figure_names.begin()) = static_cast<double>(value);
    };
    set("goals", game.match().referee.score[side]);
    set("shots", team.shots);
    set("on_target", team.on_target);
    set("long_shots", attempts([&](const Attempt& shot) { return !within(shot.from, goal, long_shot_from); }));
    set("passes", team.passes);
    set("completed", team.completed);
    set("crosses", crosses_[side]);
    set("possession", 100 * game.statistics().possession_share(side));
    set("tackles", team.tackles);
    set("corners", team.corners);
    set("fouls", team.fouls);
    set("offsides", team.offsides);
    set("goals_from_crosses", goals(MadeBy::Cross));
    set("goals_from_set_pieces", goals(MadeBy::SetPiece));
    set("goals_in_behind", goals(MadeBy::InBehind));
    set("goals_from_passes", goals(MadeBy::Pass));
    set("goals_from_solo_runs", goals(MadeBy::SoloRun));
    set("goals_from_rebounds", goals(MadeBy::Rebound));
    return figures;
  }

 private:
  Moves moves_;
  BySide<HeatMap> ball_;
  BySide<int> crosses_;
};

}  // namespace

HeatMap& HeatMap::operator+=(const HeatMap& more) {
  std::ranges::transform(cells, more.cells, cells.begin(), std::plus{});
  return *this;
}

Measured Measured::turned() const {
  return {winner ? std::optional{other(*winner)} : std::nullopt, {figures.away, figures.home}, -lead};
}

// Two standard errors of the paired differences.
double gap_by_luck(const BySide<Mean>& means, const Mean& squared_gap) {
  const double variance = squared_gap.value() - squared(means.home.value() - means.away.value());
  return 2 * std::sqrt(at_least(variance, 0) / std::max(squared_gap.samples, 1));
}

std::optional<Measured> measure_match(std::shared_ptr<const GameSetup> setup, std::uint64_t seed,
                                      const std::stop_token& stop) {
  MatchLoop loop{std::move(setup), seed};
  Watcher watcher;
  loop.on_tick([&](const Game& game) { watcher.hear(game.match()); });
  loop.play_out(until(stop));
  const Game& game = loop.game();
  if (!game.finished()) return std::nullopt;
  const Referee& referee = game.match().referee;
  return Measured{referee.winner(),
                  {watcher.figures_of(Side::Home, game), watcher.figures_of(Side::Away, game)},
                  referee.score.home - referee.score.away};
}

}  // namespace toepoke::lab
