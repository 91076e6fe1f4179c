// The influence map. A player samples it at a dozen spots; here the same function is asked about the whole pitch.
#include <fmt/format.h>

#include "ai/attack/support.hpp"
#include "ai/defence/cover.hpp"
#include "core/scalar.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/pitch/layers.hpp"

namespace toepoke::overlay {
namespace {

constexpr int columns = 64;
constexpr int rows = 42;
constexpr double opacity = 0.9;

// A keeper has no map and a carrier does not use his, so for them it is that of the nearest who does.
PlayerIndex whose_map(const Inspection& seen) {
  const Match& match = seen.match();
  const auto range = [&](PlayerIndex index) {
    return distance(match.players[index].pos, match.players[seen.subject].pos);
  };
  PlayerIndex nearest = nobody;
  for (const PlayerIndex index : seen.game.team_situation_of(seen.side()).outfield_of(seen.side())) {
    if (!match.outlook.has_control(index) && (nearest == nobody || range(index) < range(nearest))) nearest = index;
  }
  return nearest;
}

struct Map {
  Situation now;
  bool attacking;

  [[nodiscard]] Score at(Vec2 spot) const { return attacking ? rate_support(now, spot) : rate_cover(now, spot); }
};

// Of his two maps, the one that he last looked at.
std::optional<Map> map_to_show(const Inspection& seen) {
  const PlayerIndex player = seen.subject == nobody ? nobody : whose_map(seen);
  if (player == nobody) return std::nullopt;
  const Situation now = seen.game.situation_of(player);
  for (const Decision& decision : seen.bench.notebook().decisions(player)) {
    const std::string_view question = decision.key.question;
    if (question == support_question || question == cover_question) return Map{now, question == support_question};
  }
  return Map{now, now.plan.ours};
}

std::optional<double> worth_of(std::string_view name, const Score& score) {
  const auto term = std::ranges::find(score.terms(), name, &Term::name);
  return term == score.terms().end() ? std::nullopt : std::optional{term->weight * term->rating};
}

struct Sample {
  Vec2 spot;
  double warmth = 0;
};
using Cell = std::array<Sample, 4>;  // its corners, clockwise from the top left

ImU32 colour_of(double warmth) { return inks::faded(inks::heat(warmth), opacity); }

// On the board the map is one smooth sheet.
void draw_smooth(PitchPainter& painter, const Cell& cell, const Pitch& pitch) {
  painter.list().PrimReserve(6, 6);
  for (const int corner : {0, 1, 2, 0, 2, 3}) {
    const auto [spot, warmth] = cell.at(corner);
    painter.list().PrimVtx(painter.pixel(pitch.kept_inside(spot, 0)), ImGui::GetFontTexUvWhitePixel(),
                           colour_of(warmth));
  }
}

// Over the picture that would bury the players, so there it is tiles, and the better the spot the bigger its tile.
void draw_tile(PitchPainter& painter, const Cell& cell, const Pitch& pitch) {
  const Vec2 middle = mix(cell[0].spot, cell[2].spot, 0.5);
  const double warmth = (cell[0].warmth + cell[1].warmth + cell[2].warmth + cell[3].warmth) / 4;
  const Lens& lens = painter.lens();
  const Vec2 size =
      (lens.pixel(Place{cell[2].spot}) - lens.pixel(Place{cell[0].spot})) * mix(0.25, 0.85, squared(warmth));
  const Area tile{lens.pixel(Place{middle}) - size / 2, size};
  if (pitch.kept_inside(middle, 0) == middle && !painter.is_in_the_way(tile))
    painter.list().AddRectFilled(ui::im(tile.corner), ui::im(tile.far_corner()), colour_of(warmth));
}

}  // namespace

std::vector<std::string_view> influence_terms(const Inspection& seen) {
  std::vector<std::string_view> names;
  if (const std::optional<Map> map = map_to_show(seen)) {
    const Score score = map->at({});
    for (const Term& term : score.terms()) names.push_back(term.name);
  }
  return names;
}

void draw_influence(PitchPainter& painter, const Inspection& seen) {
  const std::optional<Map> map = map_to_show(seen);
  if (!map) return;
  const Pitch& pitch = seen.match().pitch();
  std::vector<Sample> samples;
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const Vec2 spot{pitch.length * (1.0 * column / columns - 0.5), pitch.width * (0.5 - 1.0 * row / rows)};
      const Score score = map->at(spot);
      samples.push_back({spot, worth_of(seen.picks.heat_term, score).value_or(score.total())});
    }
  }
  const auto [worst, best] = std::ranges::minmax(samples, {}, &Sample::warmth);
  for (Sample& sample : samples)
    sample.warmth = worst.warmth < best.warmth ? ramp(sample.warmth, worst.warmth, best.warmth) : 0;

  for (int above = 0; above < (columns + 1) * rows; ++above) {
    if (above % (columns + 1) == columns) continue;
    const int below = above + columns + 1;
    const Cell cell{samples[above], samples[above + 1], samples[below + 1], samples[below]};
    (painter.from_above() ? draw_smooth : draw_tile)(painter, cell, pitch);
  }

  std::string_view title = map->attacking ? support_question : cover_question;
  if (worth_of(seen.picks.heat_term, map->at({}))) title = seen.picks.heat_term;
  painter.label(painter.lens().ground_under({painter.area().centre().x, painter.area().corner.y + 1}),
                fmt::format("{}, {}: {:.2f} to {:.2f}", id_of(seen.match(), map->now.index), title, worst.warmth + 0.0,
                            best.warmth + 0.0),
                inks::orange, 6);
}

}  // namespace toepoke::overlay
