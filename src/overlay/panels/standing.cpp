// How a contest is going: the points, both sides' figures, and where each had the ball.
#include <fmt/format.h>

#include "core/scalar.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

void draw_interval(const lab::Points& points, ImU32 colour) {
  const Area area = ui::reserve({ImGui::GetContentRegionAvail().x, ui::em(2.3)});
  const auto x_of = [&](double share) { return std::round(area.corner.x + area.size.x * share); };
  const double top = area.corner.y;
  const auto [lowest, highest] = points.interval();
  ui::fill({area.corner, {area.size.x, ui::em(1.2)}}, inks::night, ui::em(0.2));
  ui::fill({{x_of(lowest), top + ui::em(0.3)}, {x_of(highest) - x_of(lowest), ui::em(0.6)}}, inks::faded(colour, 0.6),
           ui::em(0.3));
  ui::fill({{x_of(0.5), top}, {1, ui::em(1.2)}}, inks::quiet);
  ui::fill({{x_of(points.share()) - 1, top + ui::em(0.1)}, {3, ui::em()}}, colour);
  ui::text_at({x_of(0), top + ui::em(1.3)}, "worse", inks::dim);
  ui::centred_text(*ImGui::GetWindowDrawList(), {x_of(0.5), top + ui::em(1.8)}, "50%", inks::dim);
  ui::text_before({x_of(1), top + ui::em(1.3)}, "better", inks::dim);
}

// An interval that is looked at after every match will stray sooner or later, so the verdict waits for the last.
std::pair<const char*, ImU32> verdict_on(const lab::Points& points, bool finished) {
  if (!finished) return {"So far", inks::white};
  if (points.interval().lowest > 0.5) return {"Better", inks::good};
  if (points.interval().highest < 0.5) return {"Worse", inks::bad};
  return {"Too close to call", inks::gold};
}

void show_figures(const Contest::Standing& standing, bool finished) {
  constexpr std::array<ui::Column, 3> columns{{{0.2}, {16.5, true}, {21.5, true}}};
  ui::row(columns, {"in a match", "with", "without"}, inks::dim);
  ui::tip("Once all are played, gold is a gap that is unlikely to be luck.");
  for (std::size_t at = 0; at < standing.figures.size(); ++at) {
    const Contest::Standing::Figure& figure = standing.figures.at(at);
    ui::row(columns,
            {spaced(lab::figure_names.at(at)), fmt::format("{:.2f}", figure.mean.home.value()),
             fmt::format("{:.2f}", figure.mean.away.value())},
            finished && figure.differs() ? inks::gold : inks::white);
  }
}

// On one scale, which the centre spot is left to run off.
void show_heat_maps(const BySide<lab::HeatMap>& maps) {
  using lab::HeatMap;
  std::vector<int> all{maps.home.cells.begin(), maps.home.cells.end()};
  all.insert(all.end(), maps.away.cells.begin(), maps.away.cells.end());
  std::ranges::sort(all);
  const double hottest = std::max(all[all.size() * 97 / 100], 1);
  const double cell = std::floor((ImGui::GetContentRegionAvail().x - ui::em(0.5)) / 2 / HeatMap::columns);
  for (const Side side : both_sides) {
    if (side == Side::Away) ImGui::SameLine(0, ui::em(0.5));
    const Area area = ui::reserve({cell * HeatMap::columns, cell * HeatMap::rows + ui::em(1.2)});
    ui::text_at(area.corner, side == Side::Home ? "the ball with →" : "and without →", inks::dim);
    for (int row = 0; row < HeatMap::rows; ++row) {
      for (int column = 0; column < HeatMap::columns; ++column) {
        ui::fill({area.corner + Vec2{cell * column, cell * row + ui::em(1.2)}, {cell, cell}},
                 inks::heat(at_most(maps[side].cells.at(row * HeatMap::columns + column) / hottest, 1)));
      }
    }
  }
}

}  // namespace

void show_standing(const Inspection& seen, const Contest& contest) {
  const Contest::Standing standing = contest.standing();
  const lab::Points& points = standing.points;
  const bool finished = points.matches() == contest.matches();
  ImGui::ProgressBar(static_cast<float>(points.matches()) / static_cast<float>(contest.matches()), {-1, 0},
                     fmt::format("{} of {}", points.matches(), contest.matches()).c_str());
  if (points.matches() == 0) return;
  if (contest.is_outdated(seen.bench.dials())) ui::paragraph("Its weights have been edited since.", inks::orange);
  const auto [verdict, colour] = verdict_on(points, finished);
  ui::text(fmt::format("{}: {:.0f}% of the points", verdict, 100 * points.share()), colour);
  draw_interval(points, colour);
  ui::fact("95% interval",
           fmt::format("{:.0f}% to {:.0f}%", 100 * points.interval().lowest, 100 * points.interval().highest));
  ui::fact("won, drawn, lost", fmt::format("{}, {}, {}", points.wins.home, points.draws, points.wins.away));
  show_heat_maps(standing.ball);
  show_figures(standing, finished);
}

}  // namespace toepoke::overlay
