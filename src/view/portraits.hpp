// People as menus show them, from the baked sheets. They are painted dot by dot, so need no texture.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "match/strip.hpp"
#include "view/paint/painter.hpp"
#include "view/player_sheets.hpp"

namespace toepoke::view {

// Both drawings throw FileError the first time that they need a sheet which is damaged.
class Portraits {
 public:
  enum class Pose : std::uint8_t { Standing, Cheering, Leaping, Sulking };

  void draw_figure(Painter& painter, const Kit& kit, const Look& look, Pose pose, Pixel feet) const;
  // About 15 pixels each way.
  void draw_head(Painter& painter, const Kit& kit, const Look& look, Pixel centre) const;

 private:
  struct Sitter {
    std::string hairstyle;
    Features features;
    PlayerSheets sheets;
  };

  void read_layout() const;
  [[nodiscard]] FigureLayers layers_of(const Look& look, Pose pose) const;

  mutable std::optional<assets::SpriteLayout> layout_;
  mutable std::array<assets::SpriteCell, 4> cells_;  // by Pose
  mutable std::vector<std::string> hairstyles_;
  mutable std::vector<Sitter> sitters_;
};

}  // namespace toepoke::view
