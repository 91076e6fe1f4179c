// "Why was he unmarked?": what each opponent would pay to mark him, and who has had him lately.
#include <fmt/format.h>

#include "ai/team/marking.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr std::size_t history_rows = 8;
constexpr Tick history_lasts = 20 * ticks_per_second;
constexpr std::array<ui::Column, 5> cost_columns{{{0.2}, {5, true}, {8.4, true}, {11.9, true}, {12.6}}};
constexpr std::array<ui::Column, 3> history_columns{{{3.4, true}, {4.2}, {11.4}}};

std::string instead(const Inspection& seen, PlayerIndex marker, const MarkingCost& cost) {
  const TeamPlan& plan = seen.game.plan(other(seen.side()));
  const PlayerIndex man = plan.duties[marker].marks;
  if (man == seen.subject) return "is the marker";
  const TeamSituation them = seen.game.team_situation_of(other(seen.side()));
  if (man != nobody)
    return fmt::format("has {}, at {:+.0f}", id_of(seen.match(), man),
                       cost_of_marking(plan, them, marker, man).total());
  const std::string_view excuse = excuse_from_marking(plan, them, marker);
  if (!excuse.empty()) return std::string{excuse};
  return cost.total() > 0 ? "too far" : "is free";
}

void show_costs(Inspection& seen) {
  const TeamSituation them = seen.game.team_situation_of(other(seen.side()));
  const TeamPlan& plan = seen.game.plan(them.side);
  std::multimap<double, std::pair<PlayerIndex, MarkingCost>> cheapest_first;
  for (const PlayerIndex marker : them.outfield_of(them.side)) {
    const MarkingCost cost = cost_of_marking(plan, them, marker, seen.subject);
    cheapest_first.emplace(cost.total(), std::pair{marker, cost});
  }
  if (cheapest_first.empty()) return;

  const std::string_view left = reason_to_leave(plan, them, seen.subject);
  if (!left.empty()) ui::paragraph(fmt::format("This player {}, so is given no marker.", left), inks::gold);
  ui::paragraph(
      fmt::format("Here, this player is worth a run of {:.0f} m. The cost is (run + beaten)² less the square of that, "
                  "and the team takes the pairs that cost least in all.",
                  cheapest_first.begin()->second.second.worth));
  ui::row(cost_columns, {"", "run", "beaten", "cost", ""}, inks::dim);
  for (const auto& [total, entry] : cheapest_first) {
    const auto& [marker, cost] = entry;
    const ImU32 ink = total < 0 ? inks::white : inks::dim;
    ui::row(cost_columns,
            {id_of(seen.match(), marker), fmt::format("{:.1f}", cost.run), fmt::format("{:.1f}", cost.beaten),
             fmt::format("{:+.0f}", total), instead(seen, marker, cost)},
            plan.duties[marker].marks == seen.subject ? inks::gold : ink);
  }
}

std::string why_it_changed(const Inspection& seen, const Footage::Frame& frame, PlayerIndex was) {
  const Match& match = seen.match();
  if (frame.chasers[seen.side()] == seen.subject) return "going to the ball";
  if (was == nobody) return "";
  if (frame.chasers[other(seen.side())] == was) return id_of(match, was) + " went to the ball";
  const auto* const man = std::ranges::find(frame.markers, was);
  if (man == frame.markers.end()) return id_of(match, was) + " let go";
  return fmt::format("{} took {}", id_of(match, was),
                     id_of(match, static_cast<PlayerIndex>(man - frame.markers.begin())));
}

void show_history(Inspection& seen) {
  ui::heading("Who has been the marker");
  const Footage& footage = seen.bench.footage();
  const auto marker_in = [&](const Footage::Frame& frame) { return frame.markers[seen.subject]; };
  const std::vector<Tick> changes = footage.changes(seen.match().tick, history_lasts, history_rows, marker_in);
  if (changes.empty()) ui::paragraph("There has been no change lately.");
  for (const Tick tick : changes) {
    const PlayerIndex was = marker_in(footage.at(tick - 1));
    const std::string change = handover_of(seen.match(), was, marker_in(footage.at(tick)));
    if (!ui::row(history_columns, {seconds_from_now(seen, tick), change, why_it_changed(seen, footage.at(tick), was)},
                 inks::white, tick == seen.match().tick))
      continue;
    go_to_tick(seen, tick);
    return;
  }
}

}  // namespace

void show_marker_tab(Inspection& seen) {
  if (seen.match().players[seen.subject].keeper()) {
    ui::paragraph("Nobody marks a keeper.");
    return;
  }
  ui::heading("Who could be the marker");
  show_costs(seen);
  ImGui::Separator();
  show_history(seen);
}

}  // namespace toepoke::overlay
