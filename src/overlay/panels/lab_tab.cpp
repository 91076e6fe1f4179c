// Measuring: whether the edits are any better, and what a tick costs. And keeping a moment for later.
#include <numeric>

#include <fmt/format.h>

#include "core/names.hpp"
#include "core/scalar.hpp"
#include "game/hash.hpp"
#include "lab/batch.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/workbench/saving.hpp"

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

std::string edits_of(const Inspection& seen, Side side, int edits) {
  return fmt::format("{}'s {} edit{}", seen.short_name(side), edits, edits == 1 ? "" : "s");
}

void show_standing(const Inspection& seen, const Contest& contest) {
  ImGui::AlignTextToFramePadding();
  ui::text(edits_of(seen, contest.side(), contest.edits()), seen.team_inks[contest.side()]);
  ImGui::SameLine();
  const auto [points, goals] = contest.standing();
  ImGui::ProgressBar(static_cast<float>(points.matches()) / static_cast<float>(contest.matches()), {-1, 0},
                     fmt::format("{} of {}", points.matches(), contest.matches()).c_str());
  if (points.matches() == 0) return;
  const auto [verdict, colour] = verdict_on(points, contest.finished());
  ui::text(fmt::format("{}: {:.0f}% of the points", verdict, 100 * points.share()), colour);
  draw_interval(points, colour);
  ui::fact("95% interval",
           fmt::format("{:.0f}% to {:.0f}%", 100 * points.interval().lowest, 100 * points.interval().highest));
  ui::fact("won, drawn, lost", fmt::format("{}, {}, {}", points.wins.home, points.draws, points.wins.away));
  ui::fact("goals a match", fmt::format("{:.2f} for, {:.2f} against", 1.0 * goals.home / points.matches(),
                                        1.0 * goals.away / points.matches()));
  if (contest.is_outdated(seen.bench.dials())) ui::paragraph("Its weights have been edited since.", inks::orange);
}

void show_contest(Inspection& seen) {
  Workbench& bench = seen.bench;
  ui::heading("Is it better?");
  ImGui::AlignTextToFramePadding();
  ui::text("Try the edits of", inks::quiet);
  const Side side = choose_side(seen);
  const int edits = bench.dials().own_edits(side);
  ui::paragraph(edits == 0 ? fmt::format("Edit one of {}'s weights, and whole matches can then be played in the "
                                         "background, with it against without it.",
                                         seen.short_name(side))
                           : fmt::format("Whole matches: a side with {} against one with none, home and away.",
                                         edits_of(seen, side, edits)));
  if (bench.contest && !bench.contest->finished()) {
    if (ui::chip(fmt::format("Stop {}'s matches", seen.short_name(bench.contest->side())))) bench.contest.reset();
  } else if (edits > 0) {
    for (const int matches : {50, 200, 1000}) {
      if (ui::chip(std::to_string(matches), matches == seen.picks.contest_matches))
        seen.picks.contest_matches = matches;
      ImGui::SameLine();
    }
    // One core is left for the window.
    const int jobs = std::max(lab::core_count() - 1, 1);
    if (ui::chip("Play them", true, inks::gold)) {
      bench.contest.emplace(bench.game().setup(), bench.dials(), side, seen.picks.contest_matches, jobs);
      seen.picks.side_at_hand = side;
    }
  }
  if (bench.contest && bench.contest->side() == side) show_standing(seen, *bench.contest);
}

constexpr auto step_names = names_of<Step>({{Step::Pads, "pads"},
                                            {Step::Minds, "minds"},
                                            {Step::Actions, "actions"},
                                            {Step::Bodies, "bodies"},
                                            {Step::Ball, "ball"},
                                            {Step::Referee, "referee"},
                                            {Step::TakingStock, "taking stock"}});
constexpr std::array step_inks{inks::quiet, inks::gold, inks::orange, inks::pink, inks::white, inks::bad, inks::cyan};
static_assert(step_names.size() == std::tuple_size_v<Stopwatch::Lap>);

double total_of(const Stopwatch::Lap& lap) { return std::accumulate(lap.begin(), lap.end(), 0.0); }

// Medians, and a scale that the odd slow tick runs off: the system may take the core away at any time.
double at_share(std::vector<double> values, double share) {
  const auto place = values.begin() + static_cast<int>(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

void show_cost(const std::deque<Stopwatch::Lap>& laps) {
  ui::heading("What a tick costs");
  if (laps.empty()) {
    ui::paragraph("Run the game to see.");
    return;
  }
  const auto of_each_lap = [&](const auto& measure) {
    std::vector<double> values;
    std::ranges::transform(laps, std::back_inserter(values), measure);
    return values;
  };
  const double top = at_least(1.25 * at_share(of_each_lap(total_of), 0.95), 1);
  const Area plot = ui::reserve({ImGui::GetContentRegionAvail().x, ui::em(4.5)});
  const double width = plot.size.x / Stopwatch::laps_kept;
  ui::fill(plot, inks::night);
  double x = plot.far_corner().x - width * static_cast<double>(laps.size());
  for (const Stopwatch::Lap& lap : laps) {
    double y = plot.far_corner().y;
    for (std::size_t step = 0; step < lap.size(); ++step) {
      const double height = at_most(lap.at(step) / top * plot.size.y, y - plot.corner.y);
      ui::fill({{x, y -= height}, {width, height}}, inks::faded(step_inks.at(step), 0.85));
    }
    x += width;
  }
  ui::fill({plot.corner, {ui::em(3.8), ui::em()}}, inks::night);
  ui::text_at(plot.corner + Vec2{ui::em(0.2), 0}, fmt::format("{:.0f} µs", top), inks::white);
  for (std::size_t step = 0; step < step_names.size(); ++step) {
    const double median = at_share(of_each_lap([&](const Stopwatch::Lap& lap) { return lap.at(step); }), 0.5);
    const std::string words = fmt::format("{} {:.1f}", step_names.at(step), median);
    if (step > 0) ui::flow(ui::chip_width(words), ui::em(0.8));
    ui::text(words, step_inks.at(step));
  }
  ui::paragraph("Medians, in µs. Minds include taking these notes.", inks::dim);
}

}  // namespace

void show_lab_tab(Inspection& seen) {
  show_contest(seen);
  ImGui::Separator();
  ui::heading("Keep this moment");
  ui::paragraph("As a scenario. Players and ball can be dragged.");
  const std::uint64_t moment = hash_of(seen.bench.game());
  const bool pressed = show_save_box(seen.picks.situation, "scenarios", moment, [&](const std::filesystem::path& file) {
    save_situation(seen.bench.game(), file);
    return "Saved. Play it with --scenario " + file.stem().string();
  });
  if (pressed) seen.bench.pause();
  ImGui::Separator();
  show_cost(seen.bench.stopwatch().laps());
}

}  // namespace toepoke::overlay
