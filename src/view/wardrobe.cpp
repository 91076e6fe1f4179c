#include "view/wardrobe.hpp"

#include <cstdint>
#include <utility>

#include <SFML/Graphics/Image.hpp>

#include "view/figure_pixel.hpp"

namespace toepoke::view {
namespace {

constexpr int byte_values = 256;

struct Order {
  std::filesystem::path sheet;
  Costume costume;
};

PlayerSheets::Files sheets_for(const std::vector<Order>& orders) {
  PlayerSheets::Files sheets;
  for (const Order& order : orders) sheets.insert(order.sheet);
  return sheets;
}

void paint_palette(sf::Image& palettes, int row, const Costume& costume) {
  for (int byte = 0; byte < byte_values; ++byte) {
    const auto colour = colour_of(FigurePixel::from_byte(byte), costume.kit, costume.look);
    if (colour) palettes.setPixel(byte, row, {colour->red, colour->green, colour->blue});
  }
}

}  // namespace

Wardrobe::Wardrobe(const std::filesystem::path& sprites, assets::Pixels sheet_size, const BySide<Team>& teams,
                   std::span<const Costume> extras) {
  std::vector<Order> orders;
  std::vector<std::pair<std::size_t, std::size_t>> reserve_keepers;  // his order, and that of the man he would replace
  const auto order = [&](assets::Build build, const Kit& kit, const Look& look) {
    orders.push_back({assets::sprite_sheet_path(sprites, build, look.hairstyle), {kit, look}});
  };
  for (const auto& [kit, look] : extras) order(assets::Build::Outfield, kit, look);
  for (const Side side : both_sides) {
    const Team& team = teams[side];
    first_of_[side] = static_cast<int>(orders.size());
    for (int slot = 0; slot < std::ssize(team.squad) && slot < max_squad_size; ++slot) {
      // Gloves and long sleeves take another sheet, so only the formation's keeper and his substitutes have them.
      const bool starts = slot < std::ssize(team.formation);
      const bool keeper = (starts ? team.formation[slot].role : team.squad[slot].role) == Role::Keeper;
      order(assets::Build::Outfield, team.kit, team.squad[slot].look);
      order(keeper ? assets::Build::Keeper : assets::Build::Outfield, team.keeper_kit, team.squad[slot].look);
      if (keeper && !starts) reserve_keepers.emplace_back(orders.size() - 1, first_of_[side] + 1);
    }
  }

  // One sheet too many costs the memory of four, so a reserve keeper would sooner borrow the first choice's hairstyle.
  for (const auto& [reserve, first_choice] : reserve_keepers) {
    if (sheets_for(orders).size() > PlayerSheets::usual_room) orders[reserve].sheet = orders[first_choice].sheet;
  }
  sheets_ = PlayerSheets::holding(sheets_for(orders), sheet_size);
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

}  // namespace toepoke::view
