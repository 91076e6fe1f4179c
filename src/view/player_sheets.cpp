#include "view/player_sheets.hpp"

#include <algorithm>
#include <cstdint>
#include <future>

#include <stb_image.h>

#include "content/file_error.hpp"

namespace toepoke {

namespace fs = std::filesystem;

namespace {

constexpr int channels = 4;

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

int layers_for(std::ptrdiff_t sheets) { return static_cast<int>(sheets + channels - 1) / channels; }

}  // namespace

std::shared_ptr<PlayerSheets> PlayerSheets::shared(const fs::path& sprites, Pixels sheet_size) {
  static std::weak_ptr<PlayerSheets> in_use;
  std::shared_ptr<PlayerSheets> sheets = in_use.lock();
  if (!sheets || sheets->sprites_ != sprites) in_use = sheets = std::make_shared<PlayerSheets>(sprites, sheet_size);
  return sheets;
}

PlayerSheets::PlayerSheets(fs::path sprites, Pixels sheet_size)
    : sprites_{std::move(sprites)}, sheet_size_{sheet_size} {
  const auto is_a_sheet = [](const fs::directory_entry& file) { return file.path().extension() == ".png"; };
  const auto count =
      std::ranges::count_if(fs::directory_iterator{sprite_layout_path(sprites_).parent_path()}, is_a_sheet);
  if (!texture_.create(sheet_size.x, sheet_size.y * std::max(layers_for(count), 1)) ||
      !shader_.loadFromMemory(palette_shader, sf::Shader::Fragment)) {
    throw FileError{"cannot draw the players: the game needs OpenGL 2 and textures of 4096 pixels a side"};
  }
  shader_.setUniform("sheets", sf::Shader::CurrentTexture);
}

PlayerSheets::Place PlayerSheets::reserve(Build build, const std::string& hairstyle) {
  const fs::path sheet = sprite_sheet_path(sprites_, build, hairstyle);
  const auto place = static_cast<int>(std::ranges::find(sheets_, sheet) - sheets_.begin());
  if (place == std::ssize(sheets_)) sheets_.push_back(sheet);
  return {{0, place / channels * sheet_size_.y}, place % channels};
}

void PlayerSheets::load() {
  if (loaded_ == std::ssize(sheets_)) return;
  try {
    for (int layer = loaded_ / channels; layer < layers_for(std::ssize(sheets_)); ++layer) load_layer(layer);
  } catch (const FileError&) {
    sheets_.resize(loaded_);  // or one bad sheet would spoil every later match
    throw;
  }
  loaded_ = static_cast<int>(sheets_.size());
}

// Its sheets are decoded at the same time, and sent in strips, which keeps the peak of memory low.
void PlayerSheets::load_layer(int layer) {
  std::vector<std::future<Greys>> decoding;
  for (int sheet = layer * channels; sheet < std::min((layer + 1) * channels, static_cast<int>(sheets_.size()));
       ++sheet) {
    decoding.push_back(std::async(load_greys, sheets_[sheet], sheet_size_));
  }
  std::vector<Greys> decoded;
  decoded.reserve(channels);
  for (std::future<Greys>& greys : decoding) decoded.push_back(greys.get());

  constexpr int strip_height = 32;
  const auto width = static_cast<std::size_t>(sheet_size_.x);
  std::vector<std::uint8_t> strip(width * strip_height * channels);
  for (int top = 0; top < sheet_size_.y; top += strip_height) {
    const int height = std::min(strip_height, sheet_size_.y - top);
    for (std::size_t channel = 0; channel < decoded.size(); ++channel) {
      const std::uint8_t* const from = decoded[channel].get() + width * top;
      std::uint8_t* const to = &strip[channel];
      for (std::size_t pixel = 0; pixel < width * height; ++pixel) to[pixel * channels] = from[pixel];
    }
    texture_.update(strip.data(), sheet_size_.x, height, 0, layer * sheet_size_.y + top);
  }
}

sf::RenderStates PlayerSheets::states(const sf::Texture& palettes) {
  shader_.setUniform("palettes", palettes);
  return {sf::BlendAlpha, sf::Transform::Identity, &texture_, &shader_};
}

}  // namespace toepoke
