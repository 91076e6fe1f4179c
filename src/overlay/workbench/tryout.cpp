#include "overlay/workbench/tryout.hpp"

#include "lab/parallel.hpp"

namespace toepoke::overlay {

Tryout::Tryout(const Game& then, Decision decision, int jobs)
    : decision_{std::move(decision)},
      choice_{then, decision_.key.player},
      results_(decision_.options.size()),
      worker_{[this, jobs](const std::stop_token& stop) {
        lab::in_parallel(tries * static_cast<int>(results_.size()), jobs, [&](int number) {
          if (!stop.stop_requested()) play(number);
        });
      }} {}

// Every option has one try before any has two, and they all meet the same dice.
void Tryout::play(int number) {
  const std::size_t rank = number % results_.size();
  const Option& option = decision_.options[rank];
  foresight::Outcome outcome = foresight::play_out(
      choice_.taking({option.name, option.target}, number / results_.size()), choice_.player, foresight::whole_move);
  const std::scoped_lock lock{mutex_};
  Result& result = results_[rank];
  result.kept.add(outcome.kept ? 1 : 0);
  result.shot.add(outcome.shot ? 1 : 0);
  result.goal.add(outcome.goal ? 1 : 0);
  result.worth.add(outcome.worth);
  result.outcomes.push_back(std::move(outcome));
  ++played_;
}

std::vector<Tryout::Result> Tryout::results() const {
  const std::scoped_lock lock{mutex_};
  return results_;
}

double Tryout::progress() const {
  const std::scoped_lock lock{mutex_};
  return played_ / static_cast<double>(tries * results_.size());
}

}  // namespace toepoke::overlay
