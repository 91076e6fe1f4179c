#include "view/wardrobe.hpp"

#include <cstdint>

#include <SFML/Graphics/Image.hpp>

#include "view/figure_pixel.hpp"

namespace toepoke {
namespace {

constexpr int byte_values = 256;

// Collects the sheets and palettes that outfits need.
class Fitting {
 public:
  explicit Fitting(PlayerSheets& sheets) : sheets_{sheets} {
    palettes_.create(byte_values, byte_values, sf::Color::Transparent);
  }

  Outfit fit(Build build, const Kit& kit, const Look& look) {
    const auto [corner, channel] = sheets_.reserve(build, look.hairstyle);
    for (int byte = 0; byte < byte_values; ++byte) {
      const auto colour = colour_of(FigurePixel::from_byte(byte), kit, look);
      if (colour) palettes_.setPixel(byte, rows_, {colour->red, colour->green, colour->blue});
    }
    return {corner, {rows_++, static_cast<std::uint8_t>(channel), 0}};
  }

  [[nodiscard]] const sf::Image& palettes() const { return palettes_; }

 private:
  PlayerSheets& sheets_;
  sf::Image palettes_;
  std::uint8_t rows_ = 0;
};

}  // namespace

Wardrobe::Wardrobe(const std::filesystem::path& sprites, Pixels sheet_size, const BySide<Team>& teams,
                   std::span<const Costume> extras)
    : sheets_{PlayerSheets::shared(sprites, sheet_size)} {
  Fitting fitting{*sheets_};
  for (const Side side : both_sides) {
    const Team& team = teams[side];
    for (int slot = 0; slot < std::ssize(team.squad) && slot < max_squad_size; ++slot) {
      // Gloves and long sleeves take another sheet, so only the formation's keeper and his substitutes have them.
      const bool starts = slot < std::ssize(team.formation);
      const bool keeper = (starts ? team.formation[slot].role : team.squad[slot].role) == Role::Keeper;
      const Look& look = team.squad[slot].look;
      outfits_[side].push_back({fitting.fit(Build::Outfield, team.kit, look),
                                fitting.fit(keeper ? Build::Keeper : Build::Outfield, team.keeper_kit, look)});
    }
  }
  for (const auto& [kit, look] : extras) extras_.push_back(fitting.fit(Build::Outfield, kit, look));

  sheets_->load();
  palettes_.loadFromImage(fitting.palettes());
}

const Outfit& Wardrobe::outfit_of(const SeenPlayer& player) const {
  const Outfits& outfits = outfits_[player.side].at(player.slot);
  return player.keeper ? outfits.in_goal : outfits.outfield;
}

sf::RenderStates Wardrobe::states() const { return sheets_->states(palettes_); }

}  // namespace toepoke
