// Measuring: whether the edits are any better, and what a tick costs. And keeping a moment for later.
#include <numeric>

#include <fmt/format.h>

#include "catalogue/data_files.hpp"
#include "core/names.hpp"
#include "core/scalar.hpp"
#include "game/hash.hpp"
#include "lab/batch.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"
#include "overlay/workbench/saving.hpp"

namespace toepoke::overlay {
namespace {

void offer_weights_files(Inspection& seen, Side side) {
  Picks& picks = seen.picks;
  ImGui::SetNextItemWidth(-1);
  if (ImGui::BeginCombo("##file", "Load a weights file")) {
    try {
      if (ImGui::IsWindowAppearing()) {
        const catalogue::DataFiles files;
        const std::vector<std::string_view> ids = files.ids(catalogue::FileKind::Weights);
        picks.weights_files.assign(ids.begin(), ids.end());
        picks.loading_problem.clear();
      }
      if (seen.bench.dials().own_edits(side) > 0) ui::text("It replaces this side's edits", inks::orange);
      if (picks.weights_files.empty()) ui::text("You have none in weights/", inks::dim);
      for (const std::string& id : picks.weights_files) {
        if (!ui::row(std::array<ui::Column, 1>{}, {id}, inks::white)) continue;
        ImGui::CloseCurrentPopup();
        picks.side_at_hand = side;
        seen.bench.load_weights(side, id);
      }
    } catch (const std::runtime_error& error) {
      picks.loading_problem = error.what();
    }
    ImGui::EndCombo();
  }
  if (!picks.loading_problem.empty()) ui::paragraph(picks.loading_problem, inks::bad);
}

// A side that was started with weights of its own can be tried against those, or against the game's.
Dials choose_opponent(Inspection& seen, Side side) {
  const Dials& as_loaded = seen.bench.dials();
  Dials games_own = seen.bench.against_the_games_own();
  const auto loaded = [side](const Dial& dial) { return dial.shared ? 0 : dial.loaded[side]; };
  if (as_loaded.own_edits(side) == 0 || std::ranges::equal(as_loaded.all(), games_own.all(), {}, loaded, loaded))
    return games_own;
  bool& chosen = seen.picks.against_as_loaded;
  if (ui::chip("Against it as loaded", chosen)) chosen = true;
  ImGui::SameLine();
  if (ui::chip("Against the game's own", !chosen)) chosen = false;
  return chosen ? as_loaded : games_own;
}

void show_contest(Inspection& seen) {
  Workbench& bench = seen.bench;
  ui::heading("Is it better?");
  ImGui::AlignTextToFramePadding();
  ui::text("Try", inks::quiet);
  const Side side = choose_side(seen);
  if (bench.may_change()) {
    ImGui::SameLine();
    offer_weights_files(seen, side);
  }
  const Dials dials = choose_opponent(seen, side);
  const int edits = dials.own_edits(side);
  ui::paragraph(edits == 0
                    ? fmt::format("Edit one of {}'s weights, or load some, and whole matches can then be played in "
                                  "the background, with against without.",
                                  seen.short_name(side))
                    : fmt::format("Whole matches, with {}'s {} change{} against without.", seen.short_name(side), edits,
                                  edits == 1 ? "" : "s"));
  if (bench.contest && !bench.contest->finished()) {
    if (ui::chip(fmt::format("Stop {}'s matches", seen.short_name(bench.contest->side())))) bench.contest.reset();
  } else if (edits > 0) {
    for (const int matches : {50, 200, 1000}) {
      if (ui::chip(std::to_string(matches), matches == seen.picks.contest_matches))
        seen.picks.contest_matches = matches;
      ImGui::SameLine();
    }
    if (ui::chip("Play them", true, inks::gold)) {
      bench.contest.emplace(bench.game().setup(), dials, side, seen.picks.contest_matches, lab::spare_cores());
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
  ui::paragraph("As a challenge to score, to give to a friend.");
  ImGui::PushID("challenge");
  const bool challenged =
      show_save_box(seen.picks.challenge, "challenges", moment, [&](const std::filesystem::path& file) {
        save_challenge(seen.bench.game(), file);
        return "Saved. It is in Challenges, and its file is " + file.string();
      });
  ImGui::PopID();
  if (pressed || challenged) seen.bench.pause();
  ImGui::Separator();
  show_cost(seen.bench.stopwatch().laps());
}

}  // namespace toepoke::overlay
