#include "screens/match/match_record.hpp"

#include <utility>

#include "game/snapshot_of.hpp"
#include "screens/console.hpp"
#include "view/times.hpp"

namespace toepoke::screens {

MatchRecord::MatchRecord(Console& console, const MatchPlan& plan, view::MatchView& view)
    : plan_{plan}, replays_{console, plan.setup->match, view, plan.record} {
  if (!console.trace) return;
  const auto write = [&output = *console.trace](const std::string& lines) {
    output.write(lines);
    output.flush();
  };
  trace_.emplace(write, console.trace_every);
}

void MatchRecord::hear(const Game& game) {
  const Match& match = game.match();
  if (trace_) trace_->hear(game);
  if (match.tick <= last_heard_) {
    std::erase_if(goals_, [&](const Scored& goal) { return goal.tick >= match.tick; });
    over_ = false;
  }
  if (over_) return;
  last_heard_ = match.tick;
  replays_.record(snapshot_of(game));
  for (const Event& event : match.events) {
    const auto* goal = std::get_if<Goal>(&event);
    if (!goal) continue;
    const std::string name = goal->by ? match.setup->footballer(*goal->by).name + " " : "";
    goals_.push_back(
        {match.tick, goal->side, name + view::minutes_and_seconds(match.referee.clock) + (goal->own ? " og" : "")});
  }
  if (plan_.record_result && is_decided(game) && !std::exchange(counted_, true)) plan_.record_result(game);
  over_ = game.finished();
  if (over_) replays_.end_match();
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
