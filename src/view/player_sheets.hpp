// The baked sheets of the footballers as one texture, and the shader that colours them.
//
// A sheet has one byte to a pixel, so four of them share a texture's red, green, blue and alpha, and any more go
// underneath. Each is loaded when somebody first needs it. They are the largest thing that the game holds, so a
// menu's joggers and the match share them.
#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "assets/sprite_layout_file.hpp"

namespace toepoke::view {

class PlayerSheets {
 public:
  struct Place {
    assets::Pixels corner;  // in the texture
    int channel = 0;
  };

  using Files = std::set<std::filesystem::path>;

  static constexpr std::size_t usual_room = 12;  // sheets: every hairstyle outfield, and three keepers

  // One that holds those sheets: the one in use if they fit into it, or else a new one. Throws FileError.
  static std::shared_ptr<PlayerSheets> holding(const Files& wanted, assets::Pixels sheet_size);

  // Empty, with room for at least that many.
  PlayerSheets(std::size_t room, assets::Pixels sheet_size);

  [[nodiscard]] Place place_of(const std::filesystem::path& sheet) const;

  // A vertex's colour is no colour: its green is the channel to read, and its red the row of `palettes` to look in.
  // Its alpha is an opacity, as usual.
  [[nodiscard]] sf::RenderStates states(const sf::Texture& palettes);

 private:
  [[nodiscard]] bool add(const Files& wanted);
  void load_layer(std::size_t layer, std::span<const std::filesystem::path> sheets);

  std::size_t layers_;
  assets::Pixels sheet_size_;
  std::vector<std::filesystem::path> sheets_;
  sf::Texture texture_;
  sf::Shader shader_;
};

}  // namespace toepoke::view
