// The textures and the shader that dress two teams, arranged so that every player can be drawn in one call.
//
// A sheet has one byte to a pixel, so four of them share a texture's red, green, blue and alpha, and any more go
// underneath. Only the sheets that these players need are loaded. A second texture has a row of 256 colours for each
// outfit. A vertex's colour is no colour: it tells the shader which channel to read and which row to look it up in.
#pragma once

#include <filesystem>
#include <vector>

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/Shader.hpp>
#include <SFML/Graphics/Texture.hpp>

#include "content/sprite_layout_file.hpp"
#include "view/figures.hpp"

namespace toepoke {

struct Outfit {
  Pixels sheet_corner;  // in the texture
  sf::Color label;      // for his vertices
};

class Wardrobe {
 public:
  // Throws FileError.
  Wardrobe(const std::filesystem::path& sprites, Pixels sheet_size, const BySide<Team>& teams,
           std::span<const Costume> extras);

  [[nodiscard]] const Outfit& outfit_of(const SeenPlayer& player) const;
  [[nodiscard]] const Outfit& extra(int costume) const { return extras_.at(costume); }
  [[nodiscard]] sf::RenderStates states() const;

 private:
  struct Outfits {
    Outfit outfield;
    Outfit in_goal;
  };

  BySide<std::vector<Outfits>> outfits_;  // by slot
  std::vector<Outfit> extras_;
  sf::Texture sheets_;
  sf::Texture palettes_;
  sf::Shader shader_;
};

}  // namespace toepoke
