#include "screens/match/match_record.hpp"

#include <utility>

#include "screens/console.hpp"
#include "view/times.hpp"

namespace toepoke::screens {

BySide<int> side_handicaps_in(const GameSetup& setup) {
  const auto& steps = setup.loaded_from->handicap;
  return {steps.home.value_or(0), steps.away.value_or(0)};
}

MatchRecord::MatchRecord(Console& console, const MatchPlan& plan, view::MatchView& view)
    : console_{console}, plan_{plan}, replays_{console, plan.setup->match, view, plan.record} {
  if (!console.trace) return;
  const auto write = [&output = *console.trace](const std::string& lines) {
    output.write(lines);
    output.flush();
  };
  trace_.emplace(write, console.trace_every);
}

void MatchRecord::hear(const Game& game, const Snapshot& seen) {
  const Match& match = game.match();
  if (trace_) trace_->hear(game);
  if (match.tick <= last_heard_) {
    std::erase_if(goals_, [&](const Scored& goal) { return goal.tick >= match.tick; });
    over_ = false;
  }
  if (match.tick == 0) told_ = false;
  if (over_) return;
  last_heard_ = match.tick;
  replays_.record(seen);
  feats_.hear(game, seen);
  for (const Event& event : match.events) {
    const auto* goal = std::get_if<Goal>(&event);
    if (!goal) continue;
    const std::string name = goal->by ? match.setup->footballer(*goal->by).name + " " : "";
    goals_.push_back({match.tick, goal->side,
                      name + view::minutes_and_seconds(match.referee.clock) + (goal->own ? " og" : "") +
                          (goal->worth > 1 ? " x2" : "")});
  }
  if (plan_.record_result && is_decided(game) && !std::exchange(counted_, true)) plan_.record_result(game);
  if (!game.setup().scenario && is_decided(game) && !std::exchange(told_, true)) tell_the_household(game);
  over_ = game.finished();
  if (over_) replays_.end_match();
}

void MatchRecord::tell_the_household(const Game& game) {
  console_.guarded([&] { feats_.put_in_the_cabinet(console_, game, replays_.replay()); });
  rating_changes_.clear();
  PerSeat<SeatSetup> seats;
  for (const Seat& seat : game.seats()) {
    seats.push_back(seat.setup);
    if (seat.setup.who.id != guest)
      rating_changes_[seat.setup.who.id] = -console_.household().rating_of(seat.setup.who.id);
  }
  console_.evening.running_score.add(seats, people::score_of(game));
  if (rating_changes_.empty()) return;
  console_.change_household([report = people::report_of(game, side_handicaps_in(game.setup()))](
                                people::Household& household) { household.record(report); });
  for (auto& [id, change] : rating_changes_) change += console_.household().rating_of(id);
}

void MatchRecord::end(const Game& game) {
  if (over_) return;
  replays_.end_match();  // first, since Ctrl-C may have ended whatever reads the trace
  if (trace_) trace_->end(game);
}

bool MatchRecord::is_decided(const Game& game) const {
  return counted_ || game.finished() || game.match().referee.phase() == Phase::FullTime;
}

Scorers MatchRecord::scorers() const {
  Scorers scorers;
  for (const Scored& goal : goals_) scorers[goal.side].push_back(goal.line);
  return scorers;
}

}  // namespace toepoke::screens
