// His team's plan, and each player's part in it.
#include <fmt/format.h>

#include "ai/strategies.hpp"
#include "match/events.hpp"
#include "overlay/panels/panels.hpp"
#include "overlay/panels/widgets.hpp"

namespace toepoke::overlay {
namespace {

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
  ui::fact("goes to the ball", id_of(match, plan.chaser));
  ui::fact("minds the goal", id_of(match, plan.guard) + (plan.goal_is_open ? ", and it is open" : ""));
}

// As they stand now. The side chose when it won the ball, and with a whim on top.
void show_intentions(const Inspection& seen) {
  const TeamPlan& plan = seen.game.plan(seen.side());
  ui::heading("Ways to attack");
  for (std::size_t way = 0; way < intention_names.size(); ++way) {
    const auto intention = static_cast<Intention>(way);
    const Score appeal = appeal_of(intention, plan, seen.game.team_situation_of(seen.side()));
    const Term& most =
        *std::ranges::max_element(appeal.terms(), {}, [](const Term& term) { return term.weight * term.rating; });
    ui::fact(name_of(intention, intention_names),
             fmt::format("{:.2f}  {}", appeal.total(), most.rating > 0 ? most.name : ""),
             plan.ours && intention == plan.intention ? inks::gold : inks::white);
  }
}

void show_row(const Area& row, const std::array<std::string, 5>& cells, ImU32 colour) {
  constexpr std::array<double, 5> columns{0.2, 2.7, 5.3, 8.5, 11.8};  // em
  for (std::size_t column = 0; column < cells.size(); ++column)
    ui::text_at(row.corner + Vec2{ui::em(columns.at(column)), ui::em(0.1)}, cells.at(column), colour);
}

std::array<std::string, 5> cells_for(const Inspection& seen, PlayerIndex index) {
  const Situation now = seen.game.situation_of(index);
  const Duty& duty = now.duty();
  const bool has_duty = !now.me().keeper() && !now.me().still;
  const std::string job = has_duty && duty.job != Job::None ? fmt::format(" ({})", job_name(duty.job)) : "";
  return {id_of(now.match, index), fmt::format("{:.2f}", now.time_to_ball().seconds()),
          has_duty ? fmt::format("{:.2f}", duty.attacking) : "",
          has_duty && duty.marks != nobody ? id_of(now.match, duty.marks) : "", doing(seen, index) + job};
}

void show_duties(Inspection& seen) {
  const Vec2 size{ImGui::GetContentRegionAvail().x, ui::em(1.2)};
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  show_row(ui::reserve(size), {"", "time", "attack", "marks", "doing"}, inks::dim);
  for (PlayerIndex index = 0; index < seen.match().players.size(); ++index) {
    if (!seen.match().plays_for(index, seen.side())) continue;
    const Area row{ui::vec(ImGui::GetCursorScreenPos()), size};
    if (ImGui::InvisibleButton(std::to_string(index).c_str(), ui::im(size))) pick_player(seen.picks, index);
    if (ImGui::IsItemHovered() || index == seen.subject) ui::fill(row, inks::well, ui::em(0.2));
    show_row(row, cells_for(seen, index),
             index == seen.match().outlook.designated[seen.side()] ? inks::gold : inks::white);
  }
  ImGui::PopStyleVar();
}

}  // namespace

void show_team_tab(Inspection& seen) {
  show_plan(seen.now());
  show_intentions(seen);
  ImGui::Separator();
  show_duties(seen);
}

}  // namespace toepoke::overlay
