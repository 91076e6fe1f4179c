#include "view/wardrobe.hpp"

#include <cstdint>

#include <SFML/Graphics/Image.hpp>

#include "view/figure_pixel.hpp"

namespace toepoke {
namespace {

constexpr int byte_values = 256;

struct Order {
  std::filesystem::path sheet;
  Costume costume;
};

void paint_palette(sf::Image& palettes, int row, const Costume& costume) {
  for (int byte = 0; byte < byte_values; ++byte) {
    const auto colour = colour_of(FigurePixel::from_byte(byte), costume.kit, costume.look);
    if (colour) palettes.setPixel(byte, row, {colour->red, colour->green, colour->blue});
  }
}

}  // namespace

Wardrobe::Wardrobe(const std::filesystem::path& sprites, Pixels sheet_size, const BySide<Team>& teams,
                   std::span<const Costume> extras) {
  std::vector<Order> orders;
  const auto order = [&](Build build, const Kit& kit, const Look& look) {
    orders.push_back({sprite_sheet_path(sprites, build, look.hairstyle), {kit, look}});
  };
  for (const auto& [kit, look] : extras) order(Build::Outfield, kit, look);
  for (const Side side : both_sides) {
    const Team& team = teams[side];
    first_of_[side] = static_cast<int>(orders.size());
    for (int slot = 0; slot < std::ssize(team.squad) && slot < max_squad_size; ++slot) {
      // Gloves and long sleeves take another sheet, so only the formation's keeper and his substitutes have them.
      const bool starts = slot < std::ssize(team.formation);
      const bool keeper = (starts ? team.formation[slot].role : team.squad[slot].role) == Role::Keeper;
      order(Build::Outfield, team.kit, team.squad[slot].look);
      order(keeper ? Build::Keeper : Build::Outfield, team.keeper_kit, team.squad[slot].look);
    }
  }

  PlayerSheets::Files wanted;
  for (const Order& each : orders) wanted.insert(each.sheet);
  sheets_ = PlayerSheets::holding(wanted, sheet_size);
  sf::Image palettes;
  palettes.create(byte_values, byte_values, sf::Color::Transparent);
  for (const auto& [sheet, costume] : orders) {
    const auto row = static_cast<std::uint8_t>(outfits_.size());
    const auto [corner, channel] = sheets_->place_of(sheet);
    paint_palette(palettes, row, costume);
    outfits_.push_back({corner, {row, static_cast<std::uint8_t>(channel), 0}});
  }
  palettes_.loadFromImage(palettes);
}

const Outfit& Wardrobe::outfit_of(const SeenPlayer& player) const {
  return outfits_.at(first_of_[player.side] + 2 * player.slot + (player.keeper ? 1 : 0));
}

sf::RenderStates Wardrobe::states() const { return sheets_->states(palettes_); }

}  // namespace toepoke
