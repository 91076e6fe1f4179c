// What might have been: every option of a decision tried many times, and the decisions that cost most.
#include <fmt/format.h>

#include "ai/attack/carrier.hpp"
#include "foresight/value_model.hpp"
#include "lab/batch.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr int option_rows = 12;
constexpr std::size_t costly_rows = 6;
constexpr std::array<ui::Column, 7> option_columns{
    {{1.5, true}, {1.9}, {10, true}, {13, true}, {16, true}, {19, true}, {22, true}}};
constexpr std::array<ui::Column, 4> costly_columns{{{3, true}, {3.8}, {6.2}, {21.8, true}}};

std::string percent(const Mean& mean) { return fmt::format("{:.0f}%", 100 * mean.value()); }

void show_prospects(const Inspection& seen) {
  const foresight::Prospects prospects = seen.game.setup().values->prospects(seen.match());
  for (const Side side : both_sides) {
    ui::gauge(fmt::format("value to {}", seen.short_name(side)), prospects[side], seen.team_inks[side]);
    ui::tip(fmt::format("The next goal, if it is theirs: 1 if it comes now, and a third of that in {} s.",
                        foresight::goals_fade_in));
  }
}

void show_results(Inspection& seen) {
  const std::vector<Option>& options = seen.decision()->options;
  const int best = best_tried(seen);
  ui::row(option_columns, {"", "", "score", "kept", "shot", "goal", "worth"}, inks::dim);
  ui::tip("Kept: the same side plays it next. Shot and goal: within five seconds. Worth: in goals, by then.");
  ImGui::BeginChild("tried", {0, option_rows * ui::em(1.2)});
  std::set<std::string_view> kinds;
  for (int rank = 0; rank < std::ssize(options); ++rank) {
    const auto& [kept, shot, goal, worth, outcomes] = seen.tried[rank];
    if (!kinds.insert(options[rank].name).second && seen.picks.best_of_each_kind && rank != best) continue;
    const ImU32 ink = rank == best ? inks::good : inks::white;
    if (ui::row(option_columns,
                {std::to_string(rank + 1), std::string{options[rank].name}, fmt::format("{:.1f}", options[rank].score),
                 percent(kept), percent(shot), percent(goal), fmt::format("{:+.2f}", worth.value())},
                rank == 0 ? inks::gold : ink, rank == seen.picks.option))
      seen.picks.option = rank;
    if (ImGui::IsItemHovered()) seen.hovered = &options[rank];
  }
  ImGui::EndChild();
  ui::paragraph(best == 0 ? "Nothing did clearly better than the choice."
                          : fmt::format("Option {}, {}, did better than the choice.", best + 1, options[best].name),
                best == 0 ? inks::quiet : inks::good);
}

void show_tryout(Inspection& seen) {
  const Decision* const decision = seen.decision();
  if (!decision || decision->key.question != carrier_question) {
    ui::paragraph("Pick a CPU player who has had the ball, or one of the decisions below, to try all of the options.");
    return;
  }
  ImGui::AlignTextToFramePadding();
  if (seen.tried.empty()) {
    if (ui::chip("Try them all", true, inks::gold)) try_them_all(seen);
    ui::paragraph(fmt::format("Chose {}, from {} options. Each will be played {} times, with other dice.",
                              decision->options.front().name, decision->options.size(), Tryout::tries));
    return;
  }
  if (ui::chip("Best of each kind", seen.picks.best_of_each_kind))
    seen.picks.best_of_each_kind = !seen.picks.best_of_each_kind;
  ImGui::SameLine();
  const int tries = seen.tried.back().kept.samples;  // the last option is the last to get each try
  ImGui::ProgressBar(static_cast<float>(tries) / Tryout::tries, {-1, 0},
                     fmt::format("{} of {} tries each", tries, Tryout::tries).c_str());
  show_results(seen);
}

std::string what_came_of(const foresight::Moment& moment) {
  using enum foresight::Moment::Ending;
  const std::string_view kind =
      name_of(moment.kind == TouchKind::Trap ? TouchKind::Dribble : moment.kind, touch_kind_names);
  if (moment.ending == Conceded) return fmt::format("{}, and a goal against", kind);
  if (moment.kind == TouchKind::Shot) return "shot, and no goal";
  return fmt::format("{}, {}", kind, moment.ending == Lost ? "given away" : "to a worse place");
}

void show_costliest(Inspection& seen) {
  ui::heading("What cost most");
  const std::vector<foresight::Moment> costly = seen.bench.tape().costliest(costly_rows);
  if (costly.empty()) ui::paragraph("Nothing yet.");
  for (const foresight::Moment& moment : costly) {
    const Decision::Key key{moment.player, carrier_question, moment.decided_at};
    if (!ui::row(costly_columns,
                 {fmt::format("{:.0f} s", to_seconds(moment.decided_at - seen.bench.footage().last())),
                  label_of(moment.by), what_came_of(moment), fmt::format("{:+.2f}", -moment.cost())},
                 seen.team_inks[moment.by.side], seen.played && seen.played->key == key))
      continue;
    go_to_decision(seen, key);
  }
}

}  // namespace

void try_them_all(Inspection& seen) {
  Workbench& bench = seen.bench;
  const Decision& decision = *seen.decision();
  Game then = bench.tape().game_at(decision.key.tick);
  if (seen.rethought && !seen.picks.as_played) then.apply(bench.dials().changes_to(then.setup()));
  go_to_decision(seen, decision.key);
  bench.tryout.emplace(then, decision, lab::spare_cores());
  seen.picks.tab = Tab::Ahead;
}

void show_ahead_tab(Inspection& seen) {
  show_prospects(seen);
  ImGui::Separator();
  show_tryout(seen);
  ImGui::Separator();
  show_costliest(seen);
}

}  // namespace toepoke::overlay
