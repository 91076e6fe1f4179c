#include "view/wardrobe.hpp"

#include "view/figure_pixel.hpp"

namespace toepoke::view {
namespace {

Outfit::Palette palette_for(const Kit& kit, const Look& look) {
  Outfit::Palette palette;
  for (int byte = 0; byte < std::ssize(palette); ++byte) {
    const auto colour = colour_of(FigurePixel::from_byte(byte), kit, look);
    palette.at(byte) = colour ? sf::Color{colour->red, colour->green, colour->blue} : sf::Color::Transparent;
  }
  return palette;
}

}  // namespace

Wardrobe::Wardrobe(const assets::SpriteLayout& layout, const BySide<Team>& teams, std::span<const Costume> extras) {
  const auto add = [&](assets::Dress dress, const Kit& kit, const Look& look) {
    outfits_.push_back({look.features.build, {look, dress, layout}, palette_for(kit, look)});
  };
  for (const auto& [kit, look] : extras) add(assets::Dress::Outfield, kit, look);
  for (const Side side : both_sides) {
    const Team& team = teams[side];
    first_of_[side] = static_cast<int>(outfits_.size());
    for (int slot = 0; slot < std::ssize(team.squad) && slot < max_squad_size; ++slot) {
      // Gloves and long sleeves take another sheet, so only the formation's keeper and the reserves have them.
      const bool starts = slot < std::ssize(team.formation);
      const bool keeper = (starts ? team.formation[slot].role : team.squad[slot].role) == Role::Keeper;
      add(assets::Dress::Outfield, team.kit, team.squad[slot].look);
      add(keeper ? assets::Dress::Keeper : assets::Dress::Outfield, team.keeper_kit, team.squad[slot].look);
    }
  }
}

const Outfit& Wardrobe::outfit_of(const SeenPlayer& player) const {
  return outfits_.at(first_of_[player.side] + 2 * player.slot + (player.keeper ? 1 : 0));
}

}  // namespace toepoke::view
