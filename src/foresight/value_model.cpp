#include "foresight/value_model.hpp"

#include <numeric>

#include "core/scalar.hpp"

namespace toepoke::foresight {

// (1 + x/n)^n, for n = 2^12.
double exponential(double power) {
  double result = 1 + between(power, -40, 40) / 4096;
  for (int doubling = 0; doubling < 12; ++doubling) result *= result;
  return result;
}

Network::Row Network::hidden(const Features& features) const {
  Row units{};
  for (std::size_t feature = 0; feature < inputs.size(); ++feature) {
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      units[unit] += features.values[feature] * inputs[feature][unit];
  }
  for (float& unit : units) unit = std::max(unit, 0.0F);
  return units;
}

Prospects Network::prospects(Side side, const Row& units) const {
  Prospects prospects;
  prospects[side] = logistic(std::inner_product(units.begin(), units.end(), scores.begin(), 0.0F));
  prospects[other(side)] = logistic(std::inner_product(units.begin(), units.end(), concedes.begin(), 0.0F));
  return prospects;
}

ChanceCurve::Terms ChanceCurve::shares(double rating, bool his_best) {
  const std::size_t above = std::lower_bound(ratings.begin() + 1, ratings.end() - 1, rating) - ratings.begin();
  Terms shares{};
  shares.at(above) = ramp(rating, ratings.at(above - 1), ratings.at(above));
  shares.at(above - 1) = 1 - shares.at(above);
  shares.back() = his_best ? 1 : 0;
  return shares;
}

double ChanceCurve::at(double rating, bool his_best) const {
  return logistic(std::inner_product(odds.begin(), odds.end(), shares(rating, his_best).begin(), 0.0));
}

Prospects ValueModel::prospects(const Match& match) const {
  const std::optional<Features> features = features_of(match);
  return features ? network.prospects(*features) : Prospects{};
}

std::optional<double> ValueModel::chance_of(std::string_view option, std::span<const Term> terms, bool his_best) const {
  const auto curve = chances.find(option);
  return curve == chances.end() ? std::nullopt : std::optional{curve->second.at(terms.front().rating, his_best)};
}

}  // namespace toepoke::foresight
