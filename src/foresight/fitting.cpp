#include "foresight/fitting.hpp"

#include <bit>

#include "core/scalar.hpp"

namespace toepoke::foresight {
namespace {

constexpr Tick sample_every = 15;
constexpr Tick sample_a_shot_every = 4;  // they are short, and matter most
constexpr double hands_over_in = 1.2;    // s, from what happened to what the network expects
constexpr int passes = 14;
constexpr int batch = 256;

double faded(Tick ticks, double seconds) { return exponential(-to_seconds(ticks) / seconds); }

using Weights = std::array<float, sizeof(Network) / sizeof(float)>;

// Kingma and Ba's method: each weight steps by its recent gradient, over that gradient's usual size.
class Adam {
 public:
  void step(Network& network, const Network& gradient, float rate) {
    auto weights = std::bit_cast<Weights>(network);
    const auto slopes = std::bit_cast<Weights>(gradient);
    for (std::size_t at = 0; at < weights.size(); ++at) {
      recent_[at] += (slopes[at] - recent_[at]) / 10;
      usual_[at] += (slopes[at] * slopes[at] - usual_[at]) / 500;
      weights[at] -= rate * (recent_[at] / (std::sqrt(usual_[at]) + 1e-3F) + weights[at] / 200);
    }
    network = std::bit_cast<Network>(weights);
  }

 private:
  Weights recent_{};
  Weights usual_{};
};

// Its first unit is constant, and makes a goal unlikely.
Network untrained(Random& random) {
  Weights weights{};
  for (float& weight : weights) weight = static_cast<float>(random.bell(0.2));
  auto network = std::bit_cast<Network>(weights);
  for (Network::Row& row : network.inputs) row[0] = 0;
  network.inputs[0][0] = 2;
  network.scores[0] = network.concedes[0] = -2;
  return network;
}

// Of the cross-entropy, which is least when the network is right on average.
void add_gradient(Network& gradient, const Network& network, const Features& features, const Prospects& outcome) {
  const Network::Row units = network.hidden(features);
  const Prospects guess = network.prospects(features.side, units);
  const auto scores_by = static_cast<float>(guess[features.side] - outcome[features.side]);
  const auto concedes_by = static_cast<float>(guess[other(features.side)] - outcome[other(features.side)]);
  Network::Row blame{};
  for (std::size_t unit = 0; unit < units.size(); ++unit) {
    gradient.scores[unit] += scores_by * units[unit];
    gradient.concedes[unit] += concedes_by * units[unit];
    if (units[unit] > 0) blame[unit] = scores_by * network.scores[unit] + concedes_by * network.concedes[unit];
  }
  for (std::size_t feature = 0; feature < gradient.inputs.size(); ++feature) {
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      gradient.inputs[feature][unit] += blame[unit] * features.values[feature];
  }
}

struct Example {
  const Features* features;
  Prospects outcome;
};

std::vector<Example> examples_from(std::span<const Record> records, const Network* network) {
  std::vector<Example> examples;
  for (const Record& record : records) {
    const std::vector<Prospects> outcomes = record.outcomes(network);
    for (std::size_t at = 0; at < outcomes.size(); ++at)
      examples.push_back({&record.samples()[at].features, outcomes[at]});
  }
  return examples;
}

}  // namespace

void Record::hear(const Match& match) {
  const Referee& referee = match.referee;
  if (!referee.game_is_on() && referee.phase_began == match.tick && !samples_.empty() &&
      !samples_.back().ends_a_spell) {
    Sample& last = samples_.back();
    last.ends_a_spell = true;
    last.goal_at = referee.clock;
    if (referee.phase() == Phase::Goal) last.goal = referee.last_goal->side;
  }
  const Tick every = shot_is_flying(match) ? sample_a_shot_every : sample_every * (referee.set_piece ? 4 : 1);
  if (match.tick % every != 0) return;
  if (const std::optional<Features> features = features_of(match)) samples_.push_back({*features, referee.clock});
}

std::vector<Prospects> Record::outcomes(const Network* network) const {
  std::vector<Prospects> outcomes(samples_.size());
  for (std::size_t at = samples_.size(); at-- > 0;) {
    const Sample& sample = samples_[at];
    if (sample.goal) outcomes[at][*sample.goal] = faded(sample.goal_at - sample.clock, goals_fade_in);
    if (sample.ends_a_spell || at + 1 == samples_.size()) continue;
    const Tick gap = samples_[at + 1].clock - sample.clock;
    const Prospects expected = network ? network->prospects(samples_[at + 1].features) : outcomes[at + 1];
    for (const Side side : both_sides)
      outcomes[at][side] =
          faded(gap, goals_fade_in) * mix(expected[side], outcomes[at + 1][side], faded(gap, hands_over_in));
  }
  return outcomes;
}

Network fit_network(std::span<const Record> records) {
  Random random{1};
  Network network = untrained(random);
  Adam adam;
  for (int pass = 0; pass < passes; ++pass) {
    const std::vector<Example> examples = examples_from(records, pass < 2 ? nullptr : &network);
    const int count = static_cast<int>(examples.size());
    const auto rate = static_cast<float>(0.01 * squared(1 - 1.0 * pass / passes));
    for (int seen = 0; seen < count; seen += batch) {
      Network gradient;
      for (int drawn = 0; drawn < batch; ++drawn) {
        const auto& [features, outcome] = examples[random.below(count)];
        add_gradient(gradient, network, *features, outcome);
      }
      adam.step(network, gradient, rate);
    }
  }
  return network;
}

// Newton's method, for one number at a time. Each point is pulled a little towards its neighbours, so that one with
// few attempts near it follows them.
ChanceCurve fit_curve(std::span<const Attempt> attempts) {
  constexpr double pull = 3;
  constexpr std::size_t points = ChanceCurve::ratings.size();
  ChanceCurve curve;
  for (std::size_t step = 0; step < 60 * curve.odds.size(); ++step) {
    const std::size_t at = step % curve.odds.size();
    const double neighbours =
        at < points ? (curve.odds.at(at == 0 ? 1 : at - 1) + curve.odds.at(at + 1 == points ? at - 1 : at + 1)) / 2 : 0;
    double slope = pull * (curve.odds.at(at) - neighbours);
    double bend = pull;
    for (const auto [rating, his_best, came_off] : attempts) {
      const double share = ChanceCurve::shares(rating, his_best).at(at);
      if (share == 0) continue;
      const double chance = curve.at(rating, his_best);
      slope += share * (chance - (came_off ? 1 : 0));
      bend += squared(share) * chance * (1 - chance);
    }
    curve.odds.at(at) -= between(slope / bend, -1, 1);
  }
  return curve;
}

}  // namespace toepoke::foresight
