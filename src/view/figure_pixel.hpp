// A pixel of the baked sheets is one byte that says what is there, not what colour it is. One sheet then serves every
// kit, pattern, skin and hair colour. The baker writes these bytes, and a palette for each player colours them.
#pragma once

#include <cstdint>
#include <optional>

#include "match/strip.hpp"

namespace toepoke {

enum class Material : std::uint8_t {
  None,
  Shirt,
  Collar,
  Sleeve,
  Shorts,
  Socks,
  Boots,
  Skin,
  Hair,
  Hand,
  Glove,
  Headband,
  Ink,
  White,
  Mouth,
};

enum class Shade : std::uint8_t { Dark, Mid, Light };

struct FigurePixel {
  Material material = Material::None;
  Shade shade = Shade::Dark;
  bool on_stripe = false;  // were the shirt striped
  bool on_hoop = false;    // were it hooped

  // From the top bit down: four of material, two of shade, stripe, hoop.
  [[nodiscard]] constexpr std::uint8_t byte() const {
    return static_cast<std::uint8_t>(static_cast<int>(material) * 16 + static_cast<int>(shade) * 4 +
                                     (on_stripe ? 2 : 0) + (on_hoop ? 1 : 0));
  }

  static constexpr FigurePixel from_byte(int byte) {
    return {static_cast<Material>(byte / 16), static_cast<Shade>(byte / 4 % 4), byte / 2 % 2 == 1, byte % 2 == 1};
  }
};

// Nothing where the picture is clear.
inline std::optional<Colour> colour_of(FigurePixel pixel, const Kit& kit, const Look& look) {
  const auto shaded = [&](const Ramp& ramp) {
    if (pixel.shade == Shade::Dark) return ramp.dark;
    return pixel.shade == Shade::Mid ? ramp.mid : ramp.light;
  };
  const bool on_pattern =
      (kit.pattern == Pattern::Stripes && pixel.on_stripe) || (kit.pattern == Pattern::Hoops && pixel.on_hoop);
  const Colour shirt = shaded(on_pattern ? kit.second : kit.shirt);

  switch (pixel.material) {
    case Material::None: break;
    case Material::Shirt: return shirt;
    case Material::Collar: return kit.pattern == Pattern::Plain ? kit.trim.mid : shirt;  // it would blur a pattern
    case Material::Sleeve: return shaded(kit.sleeves);
    case Material::Shorts: return shaded(kit.shorts);
    case Material::Socks: return shaded(kit.socks);
    case Material::Boots:
    case Material::Headband: return shaded(look.boots);
    case Material::Skin:
    case Material::Hand: return shaded(look.skin);
    case Material::Hair: return shaded(look.hair);
    case Material::Glove: return shaded(kit.trim);
    case Material::Ink: return Colour{0x1a, 0x12, 0x28};
    case Material::White: return Colour{0xff, 0xff, 0xff};
    case Material::Mouth: return Colour{0x8c, 0x20, 0x38};
  }
  return std::nullopt;
}

}  // namespace toepoke
