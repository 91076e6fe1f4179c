#include "overlay/workbench/contest.hpp"

#include "core/scalar.hpp"
#include "lab/parallel.hpp"

namespace toepoke::overlay {

Contest::Contest(GameSetup setup, const Dials& dials, Side edited, int matches, int jobs)
    : dials_{dials}, side_{edited}, matches_{matches} {
  setup.scenario.reset();
  setup.seats.clear();
  setup.match.knockout = false;
  setup.match.party = {.first_to = setup.match.party.first_to};
  for (const Side side : both_sides) setups_.push_back(dials.pitted(setup, edited, side));
  worker_ = std::jthread{[this, jobs](const std::stop_token& stop) {
    lab::in_parallel(matches_, jobs, [&](int number) { play(number, stop); });
  }};
}

bool Contest::Standing::Figure::differs() const {
  return std::abs(mean.home.value() - mean.away.value()) > lab::gap_by_luck(mean, squared_gap);
}

Contest::Standing Contest::standing() const {
  const std::scoped_lock lock{mutex_};
  return standing_;
}

bool Contest::is_outdated(const Dials& dials) const {
  const auto value = [this](const Dial& dial) { return dial.value[side_]; };
  return !std::ranges::equal(dials.all(), dials_.all(), {}, value, value);
}

void Contest::play(int number, const std::stop_token& stop) {
  if (stop.stop_requested()) return;
  const std::optional<lab::Measured> played = lab::measure_match(setups_[number % 2], 1U + number / 2U, stop);
  if (!played) return;
  const auto [winner, figures, lead] = number % 2 == 0 ? *played : played->turned();
  const std::scoped_lock lock{mutex_};
  standing_.points.add(winner);
  for (const Side side : both_sides) standing_.ball[side] += figures[side].ball;
  for (std::size_t at = 0; at < standing_.figures.size(); ++at) {
    Standing::Figure& figure = standing_.figures.at(at);
    for (const Side side : both_sides) figure.mean[side].add(figures[side].values.at(at));
    figure.squared_gap.add(squared(figures.home.values.at(at) - figures.away.values.at(at)));
  }
}

}  // namespace toepoke::overlay
