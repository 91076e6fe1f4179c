#include "view/wardrobe.hpp"

#include <algorithm>
#include <cstdint>
#include <future>
#include <memory>

#include <SFML/Graphics/Image.hpp>
#include <stb_image.h>

#include "content/file_error.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke {
namespace {

namespace fs = std::filesystem;

constexpr int channels = 4;
constexpr int byte_values = 256;

constexpr const char* palette_shader = R"(
uniform sampler2D sheets;
uniform sampler2D palettes;

void main() {
  vec4 channel = vec4(equal(vec4(floor(gl_Color.g * 255.0 + 0.5)), vec4(0.0, 1.0, 2.0, 3.0)));
  float pixel = dot(texture2D(sheets, gl_TexCoord[0].xy), channel);
  gl_FragColor = texture2D(palettes, (vec2(pixel, gl_Color.r) * 255.0 + 0.5) / 256.0);
})";

using Greys = std::unique_ptr<std::uint8_t, decltype(&stbi_image_free)>;

// SFML would widen each byte to four, and copy them twice.
Greys load_greys(const fs::path& sheet, Pixels size) {
  Pixels found;
  Greys greys{stbi_load(sheet.string().c_str(), &found.x, &found.y, nullptr, 1), stbi_image_free};
  if (!greys || found != size) {
    throw FileError{sheet.string() + ": missing, or not the size that layout.yaml gives; run toepoke-bake"};
  }
  return greys;
}

// Collects the sheets and palettes that outfits need.
class Fitting {
 public:
  Fitting(fs::path sprites, Pixels sheet_size) : sprites_{std::move(sprites)}, sheet_size_{sheet_size} {
    palettes_.create(byte_values, byte_values, sf::Color::Transparent);
  }

  Outfit fit(Build build, const Kit& kit, const Look& look) {
    const int sheet = place_of(sprite_sheet_path(sprites_, build, look.hairstyle));
    for (int byte = 0; byte < byte_values; ++byte) {
      const auto colour = colour_of(FigurePixel::from_byte(byte), kit, look);
      if (colour) palettes_.setPixel(byte, rows_, {colour->red, colour->green, colour->blue});
    }
    return {{0, sheet / channels * sheet_size_.y}, {rows_++, static_cast<std::uint8_t>(sheet % channels), 0}};
  }

  [[nodiscard]] const sf::Image& palettes() const { return palettes_; }

  // False if the driver refuses. The sheets of one layer are decoded at the same time.
  [[nodiscard]] bool load_sheets(sf::Texture& texture) const {
    const int count = static_cast<int>(sheets_.size());
    if (!texture.create(sheet_size_.x, sheet_size_.y * std::max((count + channels - 1) / channels, 1))) return false;
    const std::size_t pixels = static_cast<std::size_t>(sheet_size_.x) * sheet_size_.y;
    std::vector<std::uint8_t> layer(pixels * channels);
    for (int first = 0; first < count; first += channels) {
      std::vector<std::future<Greys>> decoding;
      for (int sheet = first; sheet < std::min(first + channels, count); ++sheet) {
        decoding.push_back(std::async(load_greys, sheets_[sheet], sheet_size_));
      }
      for (std::size_t channel = 0; channel < decoding.size(); ++channel) {
        const Greys greys = decoding[channel].get();
        const std::uint8_t* const from = greys.get();
        std::uint8_t* const to = &layer[channel];
        for (std::size_t pixel = 0; pixel < pixels; ++pixel) to[pixel * channels] = from[pixel];
      }
      texture.update(layer.data(), sheet_size_.x, sheet_size_.y, 0, first / channels * sheet_size_.y);
    }
    return true;
  }

 private:
  int place_of(const fs::path& sheet) {
    const auto place = std::ranges::find(sheets_, sheet) - sheets_.begin();
    if (place == std::ssize(sheets_)) sheets_.push_back(sheet);
    return static_cast<int>(place);
  }

  fs::path sprites_;
  Pixels sheet_size_;
  std::vector<fs::path> sheets_;
  sf::Image palettes_;
  std::uint8_t rows_ = 0;
};

}  // namespace

Wardrobe::Wardrobe(const fs::path& sprites, Pixels sheet_size, const BySide<Team>& teams,
                   std::span<const Costume> extras) {
  Fitting fitting{sprites, sheet_size};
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

  if (!fitting.load_sheets(sheets_) || !palettes_.loadFromImage(fitting.palettes()) ||
      !shader_.loadFromMemory(palette_shader, sf::Shader::Fragment)) {
    throw FileError{"cannot draw the players: the game needs OpenGL 2 and textures of 4096 pixels a side"};
  }
  shader_.setUniform("sheets", sf::Shader::CurrentTexture);
  shader_.setUniform("palettes", palettes_);
}

const Outfit& Wardrobe::outfit_of(const SeenPlayer& player) const {
  const Outfits& outfits = outfits_[player.side].at(player.slot);
  return player.keeper ? outfits.in_goal : outfits.outfield;
}

sf::RenderStates Wardrobe::states() const { return {sf::BlendAlpha, sf::Transform::Identity, &sheets_, &shader_}; }

}  // namespace toepoke
