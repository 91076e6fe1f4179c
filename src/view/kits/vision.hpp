// How colours look to different eyes.
#pragma once

#include <array>
#include <cstdint>

#include "core/vec.hpp"
#include "match/strip.hpp"

namespace toepoke::view {

enum class Vision : std::uint8_t { Full, Greyscale, Protanopia, Deuteranopia, Tritanopia };

inline constexpr std::array all_visions{Vision::Full, Vision::Greyscale, Vision::Protanopia, Vision::Deuteranopia,
                                        Vision::Tritanopia};

// As CIELAB, in which distance is roughly how different two colours look. The x is lightness, from 0 to 100.
Vec3 seen_with(Vision vision, Colour colour);

}  // namespace toepoke::view
