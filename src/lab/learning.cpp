#include "lab/learning.hpp"

#include <algorithm>

#include "foresight/outcome.hpp"
#include "lab/parallel.hpp"
#include "lab/progress.hpp"
#include "loop/match_loop.hpp"

namespace toepoke::lab {
namespace {

using namespace foresight;

constexpr Tick asks_every = 40;
constexpr int tries_of_a_kind = 5;  // in one match, so that the rare kinds get their share
constexpr std::size_t fewest_to_fit = 40;
constexpr int fewest_to_judge = 100;

class Experimenter {
 public:
  explicit Experimenter(std::uint64_t seed) : random_{seed} {}

  void hear(const Game& game) {
    const Match& match = game.match();
    const PlayerIndex player = match.taker() != nobody ? match.taker() : match.outlook.first;
    const bool taking_it = match.taker() != nobody && match.tick % 4 == 0;
    if ((match.tick % asks_every != 0 && !taking_it) || player == nobody || !match.referee.game_is_on()) return;
    const std::optional<Choice> choice = next_choice(imagine(game, random_.next()), player, taking_it ? 4 : 1);
    if (!choice) return;
    const Candidate& any = choice->options[random_.below(static_cast<int>(choice->options.size()))];
    const Candidate& best_of_its_kind = *std::ranges::find(choice->options, any.name, &Candidate::name);
    try_out(*choice, choice->options.front());
    try_out(*choice, random_.chance(0.5) ? any : best_of_its_kind);
  }

  std::vector<Evidence::Tried> tries;

 private:
  void try_out(const Choice& choice, const Candidate& option) {
    const bool best = &option == choice.options.data();
    // Spread over the match, or all would come from its first minute.
    const int so_far = counts_[{option.name, best}];
    if (so_far > tries_of_a_kind * choice.before.match().referee.clock / choice.before.setup().match.half_length)
      return;
    ++counts_[{option.name, best}];
    const Outcome outcome = play_out(choice.taking(option, random_.next()), choice.player);
    tries.push_back({option.name, {option.first_term.rating, best, came_off(option, outcome)}});
  }

  Random random_;
  std::map<std::pair<std::string_view, bool>, int> counts_;
};

class Groups {
 public:
  void add(const std::string& of, int band, double said, double happened) {
    auto& [all_said, all_happened] = groups_[{of, band}];
    all_said.add(said);
    all_happened.add(happened);
  }

  [[nodiscard]] std::vector<CalibrationRow> rows() const {
    std::vector<CalibrationRow> rows;
    for (const auto& [key, means] : groups_) {
      if (means.first.samples >= fewest_to_judge)
        rows.push_back({key.first, means.first.samples, means.first.value(), means.second.value()});
    }
    return rows;
  }

 private:
  std::map<std::pair<std::string, int>, std::pair<Mean, Mean>> groups_;
};

}  // namespace

Evidence gather_evidence(std::span<const std::shared_ptr<const GameSetup>> setups, std::uint64_t first_seed,
                         int matches, int jobs) {
  Evidence evidence{std::vector<Record>(matches)};
  std::vector<std::vector<Evidence::Tried>> tries(matches);
  Progress progress{matches};
  std::mutex mutex;
  in_parallel(matches, jobs, [&](int number) {
    MatchLoop loop{setups[number % setups.size()], first_seed + number};
    Experimenter experimenter{~(first_seed + number)};
    loop.on_tick([&](const Game& game) {
      evidence.records[number].hear(game.match());
      experimenter.hear(game);
    });
    loop.play_out();
    tries[number] = std::move(experimenter.tries);
    const std::scoped_lock lock{mutex};
    progress.one_more_done();
  });
  for (const auto& of_a_match : tries)
    evidence.tries.insert(evidence.tries.end(), of_a_match.begin(), of_a_match.end());
  return evidence;
}

ValueModel learn_from(const Evidence& evidence) {
  std::map<std::string_view, std::vector<Attempt>> by_option;
  for (const Evidence::Tried& tried : evidence.tries) by_option[tried.option].push_back(tried.attempt);
  ValueModel model{fit_network(evidence.records)};
  for (const auto& [option, attempts] : by_option) {
    if (attempts.size() >= fewest_to_fit) model.chances.emplace(option, fit_curve(attempts));
  }
  return model;
}

std::vector<CalibrationRow> calibration_of_values(const ValueModel& model, const Evidence& evidence) {
  constexpr std::array edges{0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7};
  Groups groups;
  for (const Record& record : evidence.records) {
    const std::vector<Prospects> outcomes = record.outcomes();
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
      const Prospects said = model.network.prospects(record.samples()[at].features);
      for (const Side side : both_sides) {
        const auto band = std::ranges::upper_bound(edges, said[side]) - edges.begin();
        groups.add("the next goal", static_cast<int>(band), said[side], outcomes[at][side]);
      }
    }
  }
  return groups.rows();
}

std::vector<CalibrationRow> calibration_of_chances(const ValueModel& model, const Evidence& evidence) {
  constexpr int bands = 5;
  Groups groups;
  for (const auto& [option, attempt] : evidence.tries) {
    const auto curve = model.chances.find(option);
    if (curve == model.chances.end()) continue;
    const double said = curve->second.at(attempt.rating, attempt.his_best);
    const double happened = attempt.came_off ? 1 : 0;
    groups.add(curve->first, static_cast<int>(said * bands), said, happened);
    if (attempt.his_best) groups.add(curve->first + ", as his best", 0, said, happened);
  }
  return groups.rows();
}

}  // namespace toepoke::lab
