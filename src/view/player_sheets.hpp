// The baked sheets of the footballers as one texture, and the shader that colours them.
//
// A sheet has one byte to a pixel, so four of them share a texture's red, green, blue and alpha, and any more go
// underneath. Each is loaded when somebody first needs it. They are the largest thing that the game holds, so the
// title's match, a menu's joggers and the match itself all share them.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "content/sprite_layout_file.hpp"

namespace toepoke {

class PlayerSheets {
 public:
  struct Place {
    Pixels corner;  // in the texture
    int channel = 0;
  };

  // The one that is in use, or else a new one. Both throw FileError.
  static std::shared_ptr<PlayerSheets> shared(const std::filesystem::path& sprites, Pixels sheet_size);
  PlayerSheets(std::filesystem::path sprites, Pixels sheet_size);

  // Where that sheet will be after the next `load`, which throws FileError.
  Place reserve(Build build, const std::string& hairstyle);
  void load();

  // A vertex's colour is no colour: its green is the channel to read, and its red the row of `palettes` to look in.
  [[nodiscard]] sf::RenderStates states(const sf::Texture& palettes);

 private:
  void load_layer(int layer);

  std::filesystem::path sprites_;
  Pixels sheet_size_;
  std::vector<std::filesystem::path> sheets_;
  int loaded_ = 0;  // of those
  sf::Texture texture_;
  sf::Shader shader_;
};

}  // namespace toepoke
