#include "overlay/workbench/contest.hpp"

#include "lab/batch.hpp"

namespace toepoke::overlay {

Contest::Contest(GameSetup setup, const Dials& dials, Side edited, int matches, int jobs)
    : dials_{dials}, side_{edited}, matches_{matches} {
  setup.scenario.reset();
  setup.seats.clear();
  setup.match.knockout = false;
  for (const Side side : both_sides) setups_.push_back(dials.pitted(setup, edited, side));
  for (int job = 0; job < jobs; ++job) {
    workers_.emplace_back([this, job, jobs](const std::stop_token& stop) { work(job, jobs, stop); });
  }
}

Contest::Standing Contest::standing() const {
  const std::scoped_lock lock{mutex_};
  return standing_;
}

bool Contest::is_outdated(const Dials& dials) const {
  const auto value = [this](const Dial& dial) { return dial.value[side_]; };
  return !std::ranges::equal(dials.all(), dials_.all(), {}, value, value);
}

void Contest::work(int first, int stride, const std::stop_token& stop) {
  for (int number = first; number < matches_; number += stride) {
    const Side edits = number % 2 == 0 ? Side::Home : Side::Away;
    MatchLoop loop{setups_[number % 2], 1U + number / 2U};
    loop.play_out(lab::until(stop));
    if (!loop.game().finished()) return;
    const Referee& referee = loop.game().match().referee;
    std::optional<Side> winner = referee.winner();
    if (winner && edits == Side::Away) winner = other(*winner);
    const std::scoped_lock lock{mutex_};
    standing_.points.add(winner);
    standing_.goals.home += referee.score[edits];
    standing_.goals.away += referee.score[other(edits)];
  }
}

}  // namespace toepoke::overlay
