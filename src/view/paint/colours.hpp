// The colours that more than one part of the view uses. What people wear is in sprites/palette.yaml.
#pragma once

#include <array>

#include "core/scalar.hpp"
#include "match/identity.hpp"
#include "view/paint/painter.hpp"

namespace toepoke::view {

constexpr Colour rgb(unsigned hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

constexpr Colour lit_by(Colour colour, Colour light) {
  const auto channel = [](int a, int b) { return static_cast<std::uint8_t>(a * b / 255); };
  return {channel(colour.red, light.red), channel(colour.green, light.green), channel(colour.blue, light.blue)};
}

namespace colours {

constexpr Colour ink = rgb(0x1a1228);
constexpr Colour white = rgb(0xffffff);
constexpr Colour chalk = rgb(0xf0f8e0);
constexpr Colour deep_grass = rgb(0x1c5438);
constexpr Paint shadow{rgb(0x10304c), 100};

constexpr Ramp steel{rgb(0xa9b4d6), rgb(0xd0d8ec), rgb(0xeef1f8)};
constexpr Ramp concrete{rgb(0x3c3a70), rgb(0x56548c), rgb(0x8c8cbc)};
constexpr Ramp panel{rgb(0x262450), rgb(0x303a7c), rgb(0x4c5ca8)};
constexpr Ramp dark_panel{panel.dark, panel.dark, panel.light};
constexpr Ramp gold{rgb(0xe08a1e), rgb(0xffcf2e), rgb(0xfff59a)};
constexpr Ramp orange{rgb(0xc2481c), rgb(0xff8426), rgb(0xffbe5c)};
constexpr Ramp red{rgb(0xb01c48), rgb(0xf0343c), rgb(0xff7a5c)};
constexpr Ramp teal{rgb(0x12788c), rgb(0x22c4c0), rgb(0x90f4e0)};
constexpr Ramp pink{rgb(0xb02a8c), rgb(0xf556b4), rgb(0xffa0d4)};
constexpr Ramp violet{rgb(0x51289a), rgb(0x8548dc), rgb(0xb98cff)};

constexpr Ramp of_marker(int marker) {
  constexpr std::array<Ramp, marker_count> markers{{orange,
                                                    teal,
                                                    pink,
                                                    violet,
                                                    gold,
                                                    {rgb(0x2440b8), rgb(0x2f74f4), rgb(0x70b8ff)},  // blue
                                                    {rgb(0xa9b4d6), rgb(0xeef1f8), rgb(0xffffff)},  // white
                                                    {rgb(0x68a828), rgb(0xb4e838), rgb(0xe8fc94)},  // lime
                                                    red,
                                                    {rgb(0x4c8cdc), rgb(0x88c8fc), rgb(0xc8ecff)},    // sky
                                                    {rgb(0x0c5438), rgb(0x148c50), rgb(0x6cd87c)},    // green
                                                    {rgb(0x54302c), rgb(0x945c30), rgb(0xc48c54)},    // brown
                                                    {rgb(0x1a1228), rgb(0x34304c), rgb(0x807ea4)},    // black
                                                    {rgb(0xc88868), rgb(0xfcc8a0), rgb(0xffe8d0)},    // peach
                                                    {rgb(0x581838), rgb(0x8c2448), rgb(0xcc5c74)},    // claret
                                                    {rgb(0x585878), rgb(0x8c8ca4), rgb(0xccccdc)}}};  // grey
  return markers.at(marker);
}

}  // namespace colours
}  // namespace toepoke::view
