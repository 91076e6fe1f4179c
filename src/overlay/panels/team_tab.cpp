// His team's plan, and each player's part in it.
#include <fmt/format.h>

#include "ai/strategies.hpp"
#include "match/events.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

constexpr std::size_t history_rows = 3;
constexpr std::array<ui::Column, 2> history_columns{{{3.4, true}, {4.2}}};

void show_plan(const Situation& now) {
  const Match& match = now.match;
  const TeamPlan& plan = now.plan;
  const Team& team = match.setup->teams[now.us()];
  const Style& style = plan.temper.style;
  ui::heading(fmt::format("{}, {}", team.name, team.formation_id));
  ui::fact("the match", fmt::format("{}, after {}", spaced(name_of(match.referee.phase(), phase_names)),
                                    spaced(phase_names.at(match.referee.state.previous().index()))));
  ui::fact("the ball", fmt::format("{} for {:.1f} s", plan.ours ? "ours" : "not ours",
                                   to_seconds(match.tick - plan.changed_hands_at)));
  ui::fact("balance", fmt::format("{:+.2f} s, laggy {:+.2f}", match.outlook.balance[now.us()],
                                  match.outlook.laggy_balance[now.us()]));
  ui::fact("attacks by", attacking_strategy(now).name);
  if (plan.delivery) ui::fact("routine", name_of(plan.routine, routine_names));
  ui::fact("defends by", defending_strategy(now).name);
  ui::fact("depth, width", fmt::format("{:+.2f}, {:+.2f}", style.depth, style.width));
  ui::fact("pressing, counter", fmt::format("{:+.2f}, {:+.2f}", style.pressing, style.counter_attack));
  ui::gauge("daring", plan.temper.daring);
  ui::fact("minds the goal", id_of(match, plan.guard) + (plan.goal_is_open ? ", and it is open" : ""));
}

// Each is a decision like a carrier's, which the Why tab shows in full.
void show_intentions(Inspection& seen) {
  const Side side = seen.side();
  const Footage& footage = seen.bench.footage();
  ui::heading("How it chose to attack");
  ui::tip("Click one for its reasons, and the runners-up.");
  const auto chosen_at = [side](const Footage::Frame& frame) { return frame.intended_at[side]; };
  for (const Tick tick : footage.changes(seen.match().tick, Tape::length, history_rows, chosen_at)) {
    const Footage::Frame& frame = footage.at(tick);
    const bool clicked = ui::row(
        history_columns, {seconds_from_now(seen, tick), std::string{name_of(frame.intentions[side], intention_names)}},
        tick == seen.game.plan(side).intended_at ? inks::gold : inks::white);
    if (!clicked || frame.chasers[side] == nobody) continue;
    go_to_decision(seen, {frame.chasers[side], intention_question, tick - 1});
    seen.picks.tab = Tab::Why;
    return;
  }
}

void show_chase(Inspection& seen) {
  constexpr auto reasons = names_of<ChaserReason>({{ChaserReason::Quickest, "the quickest"},
                                                   {ChaserReason::MeantForHim, "the pass's target"},
                                                   {ChaserReason::LastManStays, "the last one stays in goal"}});
  const Match& match = seen.match();
  const Side side = seen.side();
  const TeamPlan& plan = seen.game.plan(side);
  if (plan.chaser == nobody) return;
  const auto with_his_time = [&](PlayerIndex index) {
    return fmt::format("{} in {:.2f} s", id_of(match, index), match.outlook.time_to_ball[index].seconds());
  };
  ui::heading("Who goes to the ball");
  ui::fact(with_his_time(plan.chaser), name_of(plan.chases_because, reasons), inks::gold);
  if (plan.next_nearest != nobody) ui::fact(with_his_time(plan.next_nearest), "is the runner-up");
  const Footage& footage = seen.bench.footage();
  const auto chaser_in = [side](const Footage::Frame& frame) { return frame.chasers[side]; };
  for (const Tick tick : footage.changes(match.tick, Tape::length, history_rows, chaser_in)) {
    const std::string change = handover_of(match, chaser_in(footage.at(tick - 1)), chaser_in(footage.at(tick)));
    if (!ui::row(history_columns, {seconds_from_now(seen, tick), change}, inks::white, tick == match.tick)) continue;
    go_to_tick(seen, tick);
    return;
  }
}

std::vector<std::string> cells_for(const Inspection& seen, PlayerIndex index) {
  const Situation now = seen.game.situation_of(index);
  const Duty& duty = now.duty();
  const bool has_duty = !now.me().keeper() && !now.me().still;
  const std::string job = has_duty && duty.job != Job::None ? fmt::format(" ({})", job_name(duty.job)) : "";
  return {id_of(now.match, index), fmt::format("{:.2f}", now.time_to_ball().seconds()),
          has_duty ? fmt::format("{:.2f}", duty.attacking) : "",
          has_duty && duty.marks != nobody ? id_of(now.match, duty.marks) : "", doing(seen, index) + job};
}

void show_duties(Inspection& seen) {
  constexpr std::array<ui::Column, 5> columns{{{0.2}, {2.7}, {5.3}, {8.5}, {11.8}}};
  ui::row(columns, {"", "time", "attack", "marks", "doing"}, inks::dim);
  for (PlayerIndex index = 0; index < seen.match().players.size(); ++index) {
    if (!seen.match().plays_for(index, seen.side())) continue;
    const ImU32 ink = index == seen.match().outlook.designated[seen.side()] ? inks::gold : inks::white;
    if (ui::row(columns, cells_for(seen, index), ink, index == seen.subject)) pick_player(seen.picks, index);
  }
}

}  // namespace

void show_team_tab(Inspection& seen) {
  show_plan(seen.now());
  ImGui::Separator();
  show_duties(seen);
  ImGui::Separator();
  show_intentions(seen);
  show_chase(seen);
}

}  // namespace toepoke::overlay
