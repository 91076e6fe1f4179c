// Dresses two teams so that every player can be drawn in one call: each outfit is a sheet, and a row of 256 colours.
#pragma once

#include <filesystem>
#include <vector>

#include <SFML/Graphics/Color.hpp>

#include "view/figures.hpp"
#include "view/player_sheets.hpp"

namespace toepoke::view {

struct Outfit {
  assets::Pixels sheet_corner;  // in the texture
  sf::Color label;              // for his vertices
};

class Wardrobe {
 public:
  // Throws FileError.
  Wardrobe(const std::filesystem::path& sprites, assets::Pixels sheet_size, const BySide<Team>& teams,
           std::span<const Costume> extras);

  [[nodiscard]] const Outfit& outfit_of(const SeenPlayer& player) const;
  [[nodiscard]] const Outfit& extra(int costume) const { return outfits_.at(costume); }
  [[nodiscard]] sf::RenderStates states() const;

 private:
  std::vector<Outfit> outfits_;  // the extras', and then two for each slot of each squad: outfield and in goal
  BySide<int> first_of_;
  std::shared_ptr<PlayerSheets> sheets_;
  sf::Texture palettes_;
};

}  // namespace toepoke::view
