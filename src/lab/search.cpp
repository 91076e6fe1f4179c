#include "lab/search.hpp"

#include <algorithm>

#include "catalogue/match_options.hpp"
#include "core/scalar.hpp"
#include "files/yaml_writer.hpp"
#include "game/tunable_tables.hpp"
#include "lab/parallel.hpp"

namespace toepoke::lab {
namespace {

constexpr int version = 1;
constexpr double learns_by = 0.02;   // nudges for each goal of reward
constexpr int widest_lead = 4;       // a rout says no more than this
constexpr double beyond_luck = 1.5;  // deviations
constexpr std::uint64_t fresh_seeds = 1'000'000'000;

// Big enough to show in a score, and never so small that a weight of 0 could not grow.
double nudge_of(const Tunable& tunable, double value) {
  const double range = tunable.highest - tunable.lowest;
  return between(0.3 * std::abs(value), 0.02 * range, 0.2 * range);
}

void give(GameSetup& setup, Side side, std::span<const Tunable> changed) {
  edit_tunables(setup, side, of_one_side, [&](std::span<Tunable> all) {
    for (const Tunable& change : changed) {
      const auto found = std::ranges::find(all, std::string_view{change.path}, &Tunable::path);
      if (found != all.end()) found->value = change.value;
    }
  });
}

}  // namespace

Search::Search(Plan plan) : plan_{std::move(plan)} {
  for (const Tunable& tunable : plan_.tunables) knobs_.push_back({tunable.value});
}

std::vector<Tunable> Search::nudged(std::span<const double> ways, double by) const {
  std::vector<Tunable> tunables = plan_.tunables;
  for (std::size_t at = 0; at < tunables.size(); ++at) {
    Tunable& tunable = tunables[at];
    const double value = knobs_[at].value;
    tunable.value = between(value + by * ways[at] * nudge_of(tunable, value), tunable.lowest, tunable.highest);
  }
  return tunables;
}

Measured Search::play(std::span<const Tunable> ours, std::span<const Tunable> theirs, std::uint64_t seed,
                      Side side) const {
  auto setup = std::make_shared<GameSetup>(plan_.start);
  give(*setup, side, ours);
  give(*setup, other(side), theirs);
  const Measured result = *measure_match(std::move(setup), seed);
  return side == Side::Home ? result : result.turned();
}

// For points the nudges play their opposites. For a target they play the start, whom they will be judged against.
void Search::play_round(int jobs) {
  Random random{Random{plan_.seed}.next() + rounds_};
  std::vector ways(matches_in_a_round, std::vector<double>(knobs_.size()));
  for (std::vector<double>& of_a_match : ways)
    std::ranges::generate(of_a_match, [&] { return random.chance(0.5) ? 1 : -1; });

  std::vector<Measured> results(matches_in_a_round);
  in_parallel(matches_in_a_round, jobs, [&](int match) {
    results[match] = play(nudged(ways[match], 1), plan_.target ? plan_.tunables : nudged(ways[match], -1),
                          plan_.seed + matches_played() + match, both_sides.at(match % 2));
  });

  const std::vector<double> rewards = rewards_for(results);
  std::vector<double> pulls(knobs_.size());
  for (int match = 0; match < matches_in_a_round; ++match) {
    luck_ += squared(rewards[match]);
    for (std::size_t at = 0; at < pulls.size(); ++at) pulls[at] += rewards[match] * ways[match][at];
  }
  const std::vector<Tunable> moved = nudged(pulls, learns_by / std::sqrt(1 + rounds_ / 30.0));
  for (std::size_t at = 0; at < knobs_.size(); ++at) knobs_[at] = {moved[at].value, knobs_[at].evidence + pulls[at]};
  ++rounds_;
}

// A target's are scaled to vary about as much as a lead does, and fade to nothing as the target is reached.
std::vector<double> Search::rewards_for(std::span<const Measured> results) {
  const std::size_t figure = plan_.target ? plan_.target->figure : 0;
  Mean mean;
  Mean square;
  for (const Measured& result : results) mean.add(result.figures.home.values.at(figure));
  for (const Measured& result : results) square.add(squared(result.figures.home.values.at(figure) - mean.value()));
  mean_figure_ = mean.value();
  const double deviation = at_least(std::sqrt(square.value()), 1e-6);

  std::vector<double> rewards;
  for (const Measured& result : results) {
    const double above = (result.figures.home.values.at(figure) - mean_figure_) / deviation;
    rewards.push_back(plan_.target ? 2 * above * between(2 * (plan_.target->value - mean_figure_) / deviation, -1, 1)
                                   : std::clamp(result.lead, -widest_lead, widest_lead));
  }
  return rewards;
}

std::vector<Tunable> Search::findings() const {
  std::vector<Tunable> found;
  for (std::size_t at = 0; at < knobs_.size(); ++at) {
    Tunable tunable = plan_.tunables[at];
    const double value = between(std::stod(fmt::format("{:.3g}", knobs_[at].value)), tunable.lowest, tunable.highest);
    if (std::abs(knobs_[at].evidence) <= beyond_luck * std::sqrt(luck_) || value == tunable.value) continue;
    tunable.value = value;
    found.push_back(tunable);
  }
  return found;
}

void Search::add_to(Trial& trial, int matches, int jobs) const {
  const std::vector<Tunable> found = findings();
  const int first = trial.points.matches();
  std::vector<Measured> results(matches);
  in_parallel(matches, jobs, [&](int match) {
    const int number = first + match;
    results[match] = play(found, {}, plan_.seed + fresh_seeds + number / 2, both_sides.at(number % 2));
  });
  const std::size_t figure = plan_.target ? plan_.target->figure : 0;
  for (const Measured& result : results) {
    trial.points.add(result.winner);
    for (const Side side : both_sides) trial.figure[side].add(result.figures[side].values.at(figure));
    trial.squared_gap.add(squared(result.figures.home.values.at(figure) - result.figures.away.values.at(figure)));
  }
}

bool Search::is_confirmed(const Trial& trial) const {
  if (!plan_.target) return trial.points.interval().lowest > 0.5;
  const auto miss = [&](Side side) { return std::abs(trial.figure[side].value() - plan_.target->value); };
  return miss(Side::Away) - miss(Side::Home) > gap_by_luck(trial.figure, trial.squared_gap);
}

// What was asked for, and not the game's own weights, so that a search can go on in a later release.
std::string Search::description() const {
  const GameSetup& start = plan_.start;
  std::string words =
      fmt::format("{}, {} s a half, seed {}", start.match.mode.id, to_seconds(start.match.half_length), plan_.seed);
  if (start.loaded_from) words += ", " + start.loaded_from->level.home.value_or("");
  if (start.loaded_from && start.loaded_from->weights.home)
    words += ", from " + std::filesystem::path{*start.loaded_from->weights.home}.filename().string();
  if (plan_.target) words += fmt::format(", for {}={}", figure_names.at(plan_.target->figure), plan_.target->value);
  return words;
}

std::string Search::progress_text() const {
  files::YamlValue knobs = files::YamlValue::map();
  for (std::size_t at = 0; at < knobs_.size(); ++at)
    knobs.add(plan_.tunables[at].path, std::array{knobs_[at].value, knobs_[at].evidence});
  return files::YamlValue::map({{"version", version},
                                {"search", description()},
                                {"rounds", rounds_},
                                {"luck", luck_},
                                {"tunables", knobs}})
      .text("How far `toepoke tune` has got. Each tunable has its value, and the evidence for raising it.");
}

void Search::resume(const files::Yaml& progress) {
  constexpr double huge = 1e12;
  progress.allow_only({"version", "search", "rounds", "luck", "tunables"});
  std::ignore = progress["version"].integer(version, version);
  const auto refuse = [&] {
    progress.fail("this is the progress of a search with other options; delete it, or name another --out");
  };
  if (progress["search"].prose() != description()) refuse();
  rounds_ = progress["rounds"].integer(0, 10'000'000);
  luck_ = progress["luck"].number(0, huge);
  for (const files::Yaml& entry : progress["tunables"].entries()) {
    const auto tunable = std::ranges::find(plan_.tunables, std::string_view{entry.key()}, &Tunable::path);
    if (tunable == plan_.tunables.end()) refuse();
    const std::vector<double> numbers = entry.numbers(2, -huge, huge);
    knobs_[tunable - plan_.tunables.begin()] = {numbers[0], numbers[1]};
  }
}

}  // namespace toepoke::lab
