// The influence map. A player samples it at a dozen spots; here the same function is asked about the whole pitch.
#include <fmt/core.h>

#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "core/scalar.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke {
namespace {

constexpr int columns = 64;
constexpr int rows = 42;
constexpr double opacity = 0.9;

// A keeper has no map and a carrier does not use his, so for them it is that of the nearest who does.
PlayerIndex whose_map(const Study& study) {
  const Match& match = study.match();
  const auto range = [&](PlayerIndex index) {
    return distance(match.players[index].pos, match.players[study.subject].pos);
  };
  PlayerIndex nearest = nobody;
  for (const PlayerIndex index : study.game.bench_of(study.side()).outfield_of(study.side())) {
    if (!match.outlook.has_control(index) && (nearest == nobody || range(index) < range(nearest))) nearest = index;
  }
  return nearest;
}

Score rate(const Situation& now, Vec2 spot) { return now.plan.ours ? rate_support(now, spot) : rate_cover(now, spot); }

std::optional<double> worth_of(std::string_view name, const Score& score) {
  const auto term = std::ranges::find(score.terms(), name, &Term::name);
  return term == score.terms().end() ? std::nullopt : std::optional{term->weight * term->rating};
}

// On the board it is one smooth sheet. Over the picture that would bury the players, so there it is tiles, and the
// better the spot the bigger its tile. The warmth is at each corner, clockwise from the top left.
void draw_cell(Chalk& chalk, Vec2 top_left, Vec2 bottom_right, const std::array<double, 4>& warmth) {
  const auto colour = [](double of) { return inks::faded(inks::heat(of), opacity); };
  if (chalk.from_above()) {
    chalk.list().AddRectFilledMultiColor(chalk.pixel(top_left), chalk.pixel(bottom_right), colour(warmth[0]),
                                         colour(warmth[1]), colour(warmth[2]), colour(warmth[3]));
    return;
  }
  const double mean = (warmth[0] + warmth[1] + warmth[2] + warmth[3]) / 4;
  const Vec2 from = chalk.lens().pixel(Place{top_left});
  const Vec2 to = chalk.lens().pixel(Place{bottom_right});
  const Vec2 size = (to - from) * mix(0.3, 0.85, mean);
  const Area tile{mix(from, to, 0.5) - size / 2, size};
  if (!chalk.hides_a_player(tile))
    chalk.list().AddRectFilled(ui::im(tile.corner), ui::im(tile.far_corner()), colour(mean));
}

}  // namespace

std::vector<std::string_view> influence_terms(const Study& study) {
  std::vector<std::string_view> names;
  const PlayerIndex player = study.subject == nobody ? nobody : whose_map(study);
  if (player == nobody) return names;
  const Score score = rate(study.game.situation_of(player), {});
  for (const Term& term : score.terms()) names.push_back(term.name);
  return names;
}

void draw_influence(Chalk& chalk, const Study& study) {
  const PlayerIndex player = whose_map(study);
  if (player == nobody) return;
  const Situation now = study.game.situation_of(player);
  const Pitch& pitch = now.match.pitch();
  const auto spot = [&](int point) {
    const int row = point / (columns + 1);
    return Vec2{pitch.length * (point % (columns + 1) - columns / 2.0) / columns,
                pitch.width * (rows / 2.0 - row) / rows};
  };
  std::vector<double> worth;
  for (int point = 0; point < (columns + 1) * (rows + 1); ++point) {
    const Score score = rate(now, spot(point));
    worth.push_back(worth_of(study.picks.heat_term, score).value_or(score.total()));
  }

  const auto [worst, best] = std::ranges::minmax_element(worth);
  const double lowest = *worst;
  const double highest = at_least(*best, lowest + 1e-9);
  const auto warmth = [&](int point) { return ramp(worth[point], lowest, highest); };
  for (int point = 0; point < (columns + 1) * rows; ++point) {
    const int below = point + columns + 1;
    const Vec2 middle = mix(spot(point), spot(below + 1), 0.5);
    if (point % (columns + 1) == columns || pitch.kept_inside(middle, 0) != middle) continue;
    draw_cell(chalk, spot(point), spot(below + 1),
              {warmth(point), warmth(point + 1), warmth(below + 1), warmth(below)});
  }

  const bool one_term = worth_of(study.picks.heat_term, rate(now, {})).has_value();
  chalk.label(now.me().pos,
              fmt::format("{}, {}: {:.2f} to {:.2f}", id_of(now.match, player),
                          one_term ? study.picks.heat_term : (now.plan.ours ? support_question : cover_question),
                          lowest, highest),
              inks::orange, 6);
}

}  // namespace toepoke
