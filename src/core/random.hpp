// A seeded generator (SplitMix64) that is one number, so that it is copied along with the game it belongs to.
// The standard distributions are no use here: each standard library draws them its own way.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace toepoke {

// Never draw twice in one expression: compilers disagree about which draw comes first.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed = 0) : state_{seed} {}

  // The same name always gives the same draws.
  static constexpr Random named(std::string_view name) {
    Random random;
    for (const char byte : name) random = Random{random.next() + static_cast<unsigned char>(byte)};
    return random;
  }

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  constexpr double uniform(double lowest, double highest) {
    return lowest + (highest - lowest) * static_cast<double>(next() >> 11) * 0x1p-53;
  }

  // From 0 to count - 1.
  constexpr int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

  constexpr bool chance(double probability) { return uniform(0, 1) < probability; }

  template <class Choices>
  constexpr auto one_of(const Choices& choices) {
    return choices[below(static_cast<int>(choices.size()))];
  }

  template <class Item>
  constexpr void shuffle(std::span<Item> items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  // Bell-shaped round 0, and never beyond three deviations: a bad kick, but no absurd one.
  constexpr double bell(double deviation) {
    double sum = 0;
    for (int draw = 0; draw < 3; ++draw) sum += uniform(-1, 1);
    return sum * deviation;
  }

  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_;
};

}  // namespace toepoke
