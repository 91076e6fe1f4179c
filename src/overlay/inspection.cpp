#include "overlay/inspection.hpp"

#include <fmt/format.h>

#include "core/scalar.hpp"
#include "match/side.hpp"

namespace toepoke::overlay {

const Decision* Inspection::decision() const {
  if (rethought && !picks.as_played) return &*rethought;
  return played ? &*played : nullptr;
}

Inspection inspect(Workbench& bench, Picks& picks) {
  const Notebook& notebook = bench.notebook();
  Inspection seen{bench, picks, bench.retuned()};
  if (picks.player >= seen.match().players.size()) pick_player(picks, std::nullopt);
  seen.subject = picks.player.value_or(notebook.on_the_ball());
  if (seen.subject == nobody) seen.subject = seen.match().outlook.first;
  if (seen.subject == nobody) return seen;

  const bool still_his = picks.decision && picks.decision->player == seen.subject && bench.paused();
  const Decision* decision = still_his ? notebook.find(*picks.decision) : nullptr;
  if (!decision) {
    picks.decision.reset();
    decision = notebook.telling(seen.subject);
  }
  if (!bench.paused()) picks.option = 0;
  if (!decision) return seen;
  seen.played = *decision;
  if (const Decision* const again = bench.paused() ? bench.second_thoughts(decision->key) : nullptr)
    seen.rethought = *again;
  const auto is_alike = [](const Option& a, const Option& b) { return a.name == b.name && a.score == b.score; };
  if (bench.tryout && bench.tryout->decision().key == decision->key &&
      std::ranges::equal(bench.tryout->decision().options, seen.decision()->options, is_alike))
    seen.tried = bench.tryout->results();
  return seen;
}

void pick_player(Picks& picks, std::optional<PlayerIndex> player) {
  picks.player = player;
  picks.decision.reset();
  picks.option = 0;
  picks.dial = {};
}

void go_to_decision(Inspection& seen, const Decision::Key& key) {
  seen.bench.seek(key.tick + 1);
  pick_player(seen.picks, key.player);
  seen.picks.decision = key;
}

void go_to_tick(Inspection& seen, Tick tick) {
  pick_player(seen.picks, seen.subject);
  seen.bench.seek(tick);
}

int best_tried(const Inspection& seen) {
  constexpr double deviations = 2.5;  // of the gap; the best of dozens is always a little lucky
  const auto best =
      std::ranges::max_element(seen.tried, {}, [](const Tryout::Result& result) { return result.worth.value(); });
  const auto doubt = [](const Tryout::Result& result) {
    Mean spread;
    for (const foresight::Outcome& outcome : result.outcomes) spread.add(squared(outcome.worth - result.worth.value()));
    return spread.samples < Tryout::tries / 4 ? 1 : spread.value() / (spread.samples - 1);
  };
  const double gap = best->worth.value() - seen.tried.front().worth.value();
  return gap > deviations * std::sqrt(doubt(*best) + doubt(seen.tried.front()))
             ? static_cast<int>(best - seen.tried.begin())
             : 0;
}

std::string seconds_from_now(const Inspection& seen, Tick tick) {
  return tick == seen.match().tick ? "now" : fmt::format("{:+.1f} s", to_seconds(tick - seen.match().tick));
}

std::string id_of(const Match& match, PlayerIndex index) {
  return index == nobody ? "nobody" : label_of(match.players[index].member());
}

std::string handover_of(const Match& match, PlayerIndex from, PlayerIndex to) {
  return fmt::format("{} → {}", id_of(match, from), id_of(match, to));
}

std::string doing(const Inspection& seen, PlayerIndex index) {
  if (seen.match().players[index].still) return "standing still";
  const TreeRun* const run = seen.bench.notebook().tree(index);
  const std::vector<std::string_view> path = run ? run->path() : std::vector<std::string_view>{};
  return spaced(path.empty() ? name_of(seen.game.states(index).current()) : path.back());
}

std::string_view job_name(Job job) { return name_of(job, words("", "winger", "backer", "wall", "runner")); }

std::string spaced(std::string_view name) {
  std::string text{name};
  std::ranges::replace(text, '_', ' ');
  return text;
}

std::vector<Call> calls_heard_by(const Game& game, PlayerIndex index) {
  constexpr Tick remembered_for = 5 * ticks_per_second;
  std::vector<Call> calls;
  const Mind* const mind = game.mind_of(index);
  if (!mind) return calls;
  const auto note = [&](const char* words, PlayerIndex from, Tick tick) {
    const Tick age = std::max(game.match().tick - tick, 0);
    if (age < remembered_for) calls.push_back({words, from, age});
  };
  note("pass to me", mind->caller, mind->called_at);
  note("pass coming", nobody, mind->expects_it_until);
  note("leave it", nobody, mind->leaves_it_until);
  note("keeper out", nobody, mind->called_out_at);
  std::ranges::stable_sort(calls, {}, &Call::age);
  return calls;
}

}  // namespace toepoke::overlay
