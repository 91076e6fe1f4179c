// What a moment of a match is worth, as learned from the game's own matches by `toepoke learn`.
#pragma once

#include <map>
#include <span>
#include <string>

#include "core/observer.hpp"
#include "foresight/features.hpp"

namespace toepoke::foresight {

// A goal counts for 1 now, and for less the longer it takes to come: about a third after this many seconds of play.
constexpr double goals_fade_in = 8;

// Of the next goal, for each side, faded by how long it takes. Each is from 0 to 1.
using Prospects = BySide<double>;

inline double worth_to(Side side, const Prospects& prospects) { return prospects[side] - prospects[other(side)]; }

// With no library call, which might differ between systems in its last bit.
double exponential(double power);
inline double logistic(double odds) { return 1 / (1 + exponential(-odds)); }

// One hidden layer. It has no biases, since one feature is always 1.
struct Network {
  using Row = std::array<float, 24>;  // a weight for each hidden unit

  std::array<Row, feature_names.size()> inputs{};
  Row scores{};
  Row concedes{};

  [[nodiscard]] Row hidden(const Features& features) const;
  [[nodiscard]] Prospects prospects(Side side, const Row& units) const;
  [[nodiscard]] Prospects prospects(const Features& features) const {
    return prospects(features.side, hidden(features));
  }
};

// From the rating of an option's first term to how often such an option comes off.
struct ChanceCurve {
  static constexpr std::array ratings{0.0, 0.05, 0.15, 0.3, 0.55, 0.8, 0.95, 1.0};

  // Log odds at each of those ratings; and last, what is added for the option that scored best.
  using Terms = std::array<double, ratings.size() + 1>;
  Terms odds{};

  // How much each of them counts for this option.
  static Terms shares(double rating, bool his_best);
  [[nodiscard]] double at(double rating, bool his_best) const;
};

struct ValueModel {
  Network network;
  std::map<std::string, ChanceCurve, std::less<>> chances;  // by the option's name

  // Nothing for either side while the game is not on.
  [[nodiscard]] Prospects prospects(const Match& match) const;

  // That a shot scores, or that anything else keeps the ball. Nothing for a kind that was too rare to learn.
  [[nodiscard]] std::optional<double> chance_of(std::string_view option, std::span<const Term> terms,
                                                bool his_best) const;
};

}  // namespace toepoke::foresight
