#include "view/kits/vision.hpp"

#include "core/scalar.hpp"

namespace toepoke::view {
namespace {

using Rows = std::array<Vec3, 3>;

constexpr Vec3 luminance{0.2126, 0.7152, 0.0722};

// On linear RGB, by Vision. The last three are from Machado, Oliveira and Fernandes (2009), at full severity.
constexpr std::array<Rows, all_visions.size()> eyes{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{luminance, luminance, luminance}},
    {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
    {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
    {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
}};

// To XYZ, scaled so that white is (1, 1, 1).
constexpr Rows to_xyz{Vec3{0.4124, 0.3576, 0.1805} / 0.9505, luminance, Vec3{0.0193, 0.1192, 0.9505} / 1.089};

Vec3 times(const Rows& rows, Vec3 v) {
  return {between(dot(rows[0], v), 0, 1), between(dot(rows[1], v), 0, 1), between(dot(rows[2], v), 0, 1)};
}

double linear(std::uint8_t channel) {
  static const auto table = [] {
    std::array<double, 256> levels{};
    for (std::size_t byte = 0; byte < levels.size(); ++byte) {
      const double level = static_cast<double>(byte) / 255;
      levels.at(byte) = level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    }
    return levels;
  }();
  return table.at(channel);
}

double perceived(double level) { return level > 0.008856 ? std::cbrt(level) : 7.787 * level + 16.0 / 116; }

}  // namespace

Vec3 seen_with(Vision vision, Colour colour) {
  const Vec3 light{linear(colour.red), linear(colour.green), linear(colour.blue)};
  const Vec3 xyz = times(to_xyz, times(eyes.at(static_cast<std::size_t>(vision)), light));
  const double y = perceived(xyz.y);
  return {116 * y - 16, 500 * (perceived(xyz.x) - y), 200 * (y - perceived(xyz.z))};
}

}  // namespace toepoke::view
