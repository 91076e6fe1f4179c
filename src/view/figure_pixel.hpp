// A pixel of the baked sheets is one byte that says what is there, not what colour it is. One sheet then serves every
// kit, pattern, face, skin and hair colour. The baker writes these bytes, and a palette for each player colours them.
#pragma once

#include <cstdint>
#include <optional>

#include "match/strip.hpp"

namespace toepoke::view {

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
  Headwear,
  Glasses,  // dark for the frame, mid for a lens and light for a glint
  Ink,
  White,
  Mouth,
  Lip,  // these four are skin, unless a Complexion says otherwise
  Chin,
  Jaw,
  Cheek,
};

enum class Shade : std::uint8_t { Dark, Mid, Light };

// The patterns whose second colour would cross a pixel of the shirt. Checks are stripes and hoops together.
struct Crossings {
  bool stripe = false;
  bool hoop = false;
  bool half = false;
  bool sash = false;
  bool band = false;

  friend constexpr bool operator==(Crossings, Crossings) = default;
};

struct FigurePixel {
  Material material = Material::None;
  Shade shade = Shade::Dark;
  Crossings crossings;  // only on Shirt and Collar

  friend constexpr bool operator==(FigurePixel, FigurePixel) = default;

  // Bytes below 64 are a material and a shade. The rest are shirt and then collar, by shade, with a bit for each
  // crossing.
  [[nodiscard]] constexpr std::uint8_t byte() const {
    const int tone = static_cast<int>(shade);
    if (material != Material::Shirt && material != Material::Collar) {
      return static_cast<std::uint8_t>(static_cast<int>(material) * 3 + tone);
    }
    int code = 2 + (material == Material::Collar ? 3 : 0) + tone;
    for (const bool bit : {crossings.stripe, crossings.hoop, crossings.half, crossings.sash, crossings.band}) {
      code = code * 2 + (bit ? 1 : 0);
    }
    return static_cast<std::uint8_t>(code);
  }

  static constexpr FigurePixel from_byte(int byte) {
    if (byte < 64) return {static_cast<Material>(byte / 3), static_cast<Shade>(byte % 3)};
    const int code = byte / 32 - 2;
    const auto bit = [&](int value) { return byte / value % 2 == 1; };
    return {code < 3 ? Material::Shirt : Material::Collar,
            static_cast<Shade>(code % 3),
            {bit(16), bit(8), bit(4), bit(2), bit(1)}};
  }
};

constexpr bool is_second_colour(Pattern pattern, Crossings on) {
  switch (pattern) {
    case Pattern::Plain: break;
    case Pattern::Stripes: return on.stripe;
    case Pattern::Hoops: return on.hoop;
    case Pattern::Checks: return on.stripe != on.hoop;
    case Pattern::Halves: return on.half;
    case Pattern::Sash: return on.sash;
    case Pattern::Band: return on.band;
  }
  return false;
}

// What a part of the face shows instead of skin, if anything.
constexpr std::optional<Colour> feature_on(Material part, const Look& look) {
  using enum Complexion;
  if (part == Material::Cheek)
    return look.face == Rosy ? std::optional{mix(look.skin.mid, {0xf0, 0x34, 0x3c}, 0.4)} : std::nullopt;
  if (look.face == Stubble) return mix(look.skin.mid, look.hair.dark, 0.33);
  const bool hairy = look.face == Beard || (look.face == Goatee && part != Material::Jaw) ||
                     (look.face == Moustache && part == Material::Lip);
  return hairy ? std::optional{mix(look.hair.mid, look.hair.dark, 0.4)} : std::nullopt;
}

constexpr Ramp colours_of(Glasses glasses) {
  if (glasses == Glasses::Goggles) return {{0x12, 0x9c, 0xb0}, {0xc8, 0xec, 0xff}, {0xff, 0xff, 0xff}};
  if (glasses == Glasses::Shades) return {{0x1a, 0x12, 0x28}, {0x2e, 0x2a, 0x48}, {0x70, 0xb8, 0xff}};
  return {{0xa0, 0x20, 0x48}, {0xc8, 0xec, 0xff}, {0xff, 0xff, 0xff}};
}

// Nothing where the picture is clear.
inline std::optional<Colour> colour_of(FigurePixel pixel, const Kit& kit, const Look& look) {
  const auto shaded = [&](const Ramp& ramp) {
    if (pixel.shade == Shade::Dark) return ramp.dark;
    return pixel.shade == Shade::Mid ? ramp.mid : ramp.light;
  };
  const Colour shirt = shaded(is_second_colour(kit.pattern, pixel.crossings) ? kit.second : kit.shirt);

  switch (pixel.material) {
    case Material::None: break;
    case Material::Shirt: return shirt;
    case Material::Collar: return kit.pattern == Pattern::Plain ? kit.trim.mid : shirt;  // it would blur a pattern
    case Material::Sleeve: return shaded(kit.sleeves);
    case Material::Shorts: return shaded(kit.shorts);
    case Material::Socks: return shaded(kit.socks);
    case Material::Boots:
    case Material::Headband: return shaded(look.boots);
    case Material::Headwear: return shaded(look.headwear_colour.value_or(kit.shirt));
    case Material::Glasses: return shaded(colours_of(look.features.glasses));
    case Material::Skin:
    case Material::Hand: return shaded(look.skin);
    case Material::Lip:
    case Material::Chin:
    case Material::Jaw:
    case Material::Cheek: return feature_on(pixel.material, look).value_or(shaded(look.skin));
    case Material::Hair: return shaded(look.hair);
    case Material::Glove: return shaded(kit.trim);
    case Material::Ink: return Colour{0x1a, 0x12, 0x28};
    case Material::White: return Colour{0xff, 0xff, 0xff};
    case Material::Mouth: return Colour{0x8c, 0x20, 0x38};
  }
  return std::nullopt;
}

}  // namespace toepoke::view
