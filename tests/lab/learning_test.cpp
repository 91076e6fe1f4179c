#include "lab/learning.hpp"

#include <doctest/doctest.h>

#include "core/scalar.hpp"
#include "support/trial.hpp"

namespace toepoke::testing {

using namespace lab;

TEST_CASE("a model that is learned from a few matches foresees the goals of others better than their average does") {
  const std::array setups{std::make_shared<const GameSetup>(default_setup("cage"))};
  const foresight::ValueModel model = learn_from(gather_evidence(setups, 1, 16, 2));
  Mean outcome;
  Mean square;
  Mean error;
  for (const foresight::Record& record : gather_evidence(setups, 100, 8, 2).records) {
    const std::vector<foresight::Prospects> outcomes = record.outcomes();
    for (std::size_t at = 0; at < outcomes.size(); ++at) {
      outcome.add(outcomes[at].home);
      square.add(squared(outcomes[at].home));
      error.add(squared(model.network.prospects(record.samples()[at].features).home - outcomes[at].home));
    }
  }
  CHECK(error.value() < 0.9 * (square.value() - squared(outcome.value())));
}

// `toepoke learn --matches 0` is the whole of this, kind by kind. So few matches can only judge them all together.
TEST_CASE("what the shipped models give as chances is within 0.1 of what happens") {
  for (const char* mode : {"classic", "arcade", "cage"}) {
    const std::array setups{std::make_shared<const GameSetup>(default_setup(mode))};
    const foresight::ValueModel& model = *setups[0]->values;
    std::map<int, Mean> errors;
    for (const auto& [option, attempt] : gather_evidence(setups, 7'000'000, 12, 2).tries) {
      const auto curve = model.chances.find(option);
      if (curve == model.chances.end()) continue;
      const double said = curve->second.at(attempt.rating, attempt.his_best);
      errors[static_cast<int>(3 * said)].add(said - (attempt.came_off ? 1 : 0));
    }
    CHECK(errors.size() == 3);
    for (const auto& [third, error] : errors)
      CHECK_MESSAGE(std::abs(error.value()) < 0.1, mode, " ", third, " ", error.samples);
  }
}

}  // namespace toepoke::testing
