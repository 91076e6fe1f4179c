// Passers-by who watch the street's game through the fence. They are the players' own figures, in other clothes.
#pragma once

#include "view/figures.hpp"
#include "view/stadium/atmosphere.hpp"
#include "view/stadium/setting.hpp"

namespace toepoke::view {

// For anybody who stands beside the pitch: what he does, and the way that he faces.
ClipUse way_to_show(Feeling feeling);
Vec2 gaze_at(const Ball& ball, Pixel feet);

class Onlookers {
 public:
  enum class Row : std::uint8_t { Far, Near };

  // Adds what they wear to `extras`, for Figures to be made from.
  Onlookers(const Setting& setting, const Sheet& sheet, std::vector<Perch> perches, std::vector<Costume>& extras);

  void draw(sf::RenderTarget& target, const Figures& figures, Pixel origin, const Snapshot& now,
            const BySide<Feeling>& feelings, Row row) const;

 private:
  const Sheet& sheet_;
  std::vector<Perch> perches_;
  int first_costume_;
};

}  // namespace toepoke::view
