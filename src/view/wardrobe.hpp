// Dresses two teams and any extras: each outfit is the sheets of a look, and a colour for each byte on them.
#pragma once

#include <array>
#include <vector>

#include <SFML/Graphics/Color.hpp>

#include "view/figures.hpp"
#include "view/player_sheets.hpp"

namespace toepoke::view {

struct Outfit {
  using Palette = std::array<sf::Color, 256>;

  Build build = Build::Average;
  PlayerSheets sheets;
  Palette palette;
};

class Wardrobe {
 public:
  // Throws FileError.
  Wardrobe(const assets::SpriteLayout& layout, const BySide<Team>& teams, std::span<const Costume> extras);

  [[nodiscard]] const Outfit& outfit_of(const SeenPlayer& player) const;
  [[nodiscard]] const Outfit& extra(int costume) const { return outfits_.at(costume); }

 private:
  std::vector<Outfit> outfits_;  // the extras', and then two for each slot of each squad: outfield and in goal
  BySide<int> first_of_;
};

}  // namespace toepoke::view
