// The substitutes in their dugouts, and each side's coach in front of his. They are the players' own figures.
#pragma once

#include "view/figures.hpp"
#include "view/paint/batch.hpp"
#include "view/stadium/atmosphere.hpp"
#include "view/stadium/dugouts.hpp"

namespace toepoke::view {

class Benches {
 public:
  // The dugouts' fronts are drawn between the two.
  enum class Row : std::uint8_t { Inside, Outside };

  // Adds what the coaches wear to `extras`, for Figures to be made from.
  Benches(const Setting& setting, const Sheet& sheet, std::vector<Costume>& extras);

  // Draws nothing at a ground with no dugouts.
  void draw(sf::RenderTarget& target, const Figures& figures, Pixel origin, const Snapshot& now,
            const BySide<Feeling>& feelings, Row row);

 private:
  static constexpr int most = 2 * (bench_seats + 1);

  struct Person {
    SeenPlayer pose;
    Pixel feet;  // from the centre spot
    std::optional<int> costume;
  };
  using People = FixedVector<Person, most>;

  void add_substitutes(People& people, Side side, const Snapshot& now, Feeling feeling) const;
  [[nodiscard]] Person coach_of(Side side, const Snapshot& now, Feeling feeling) const;
  void play(SeenPlayer& pose, ClipUse use, int turn, Tick tick) const;

  const Setting& setting_;
  const Sheet& sheet_;
  int first_costume_;
  Batch shadows_;
};

}  // namespace toepoke::view
