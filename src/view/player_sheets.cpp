#include "view/player_sheets.hpp"

#include <algorithm>
#include <cstdint>
#include <future>

#include <SFML/Window/Context.hpp>

#include "core/file_error.hpp"
#include "view/sheet_pixels.hpp"

namespace toepoke::view {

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
  gl_FragColor.a *= gl_Color.a;
})";

// Mesa's takes 7 MB, and a match has no other shader to compile.
void release_shader_compiler() {
  if (sf::Context::getActiveContextId() == 0 || !sf::Context::isExtensionAvailable("GL_ARB_ES2_compatibility")) return;
  if (const sf::GlFunctionPointer release = sf::Context::getFunction("glReleaseShaderCompiler")) release();
}

}  // namespace

std::shared_ptr<PlayerSheets> PlayerSheets::holding(const Files& wanted, assets::Pixels sheet_size) {
  static std::weak_ptr<PlayerSheets> in_use;
  std::shared_ptr<PlayerSheets> sheets = in_use.lock();
  while (!sheets || !sheets->add(wanted)) {
    in_use = sheets = std::make_shared<PlayerSheets>(std::max(wanted.size(), usual_room), sheet_size);
  }
  return sheets;
}

PlayerSheets::PlayerSheets(std::size_t room, assets::Pixels sheet_size)
    : layers_{(room + channels - 1) / channels}, sheet_size_{sheet_size} {
  if (!texture_.create(sheet_size.x, sheet_size.y * static_cast<int>(layers_)) ||
      !shader_.loadFromMemory(palette_shader, sf::Shader::Fragment)) {
    throw FileError{"cannot draw the players: the game needs OpenGL 2 and textures of 4096 pixels a side"};
  }
  shader_.setUniform("sheets", sf::Shader::CurrentTexture);
  release_shader_compiler();
}

PlayerSheets::Place PlayerSheets::place_of(const fs::path& sheet) const {
  const auto place = static_cast<int>(std::ranges::find(sheets_, sheet) - sheets_.begin());
  return {{0, place / channels * sheet_size_.y}, place % channels};
}

// False if there is no room.
bool PlayerSheets::add(const Files& wanted) {
  std::vector<fs::path> all = sheets_;
  std::ranges::copy_if(wanted, std::back_inserter(all),
                       [this](const fs::path& sheet) { return std::ranges::count(sheets_, sheet) == 0; });
  if (all.size() > layers_ * channels) return false;
  if (all.size() == sheets_.size()) return true;
  for (std::size_t layer = sheets_.size() / channels; layer * channels < all.size(); ++layer) {
    const std::span rest = std::span{all}.subspan(layer * channels);
    load_layer(layer, rest.first(std::min<std::size_t>(rest.size(), channels)));
  }
  sheets_ = all;
  return true;
}

// Its sheets are decoded at the same time, and sent in strips, which keeps the peak of memory low.
void PlayerSheets::load_layer(std::size_t layer, std::span<const fs::path> sheets) {
  std::vector<std::future<Greys>> decoding;
  for (const fs::path& sheet : sheets) decoding.push_back(std::async(load_greys, sheet, sheet_size_));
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
    texture_.update(strip.data(), sheet_size_.x, height, 0, static_cast<int>(layer) * sheet_size_.y + top);
  }
}

sf::RenderStates PlayerSheets::states(const sf::Texture& palettes) {
  shader_.setUniform("palettes", palettes);
  return {sf::BlendAlpha, sf::Transform::Identity, &texture_, &shader_};
}

}  // namespace toepoke::view
