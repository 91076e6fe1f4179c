// People as menus show them, from the baked sheets. They are painted dot by dot, so need no texture.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assets/sprite_layout_file.hpp"
#include "match/strip.hpp"
#include "view/paint/painter.hpp"
#include "view/player_sheets.hpp"

namespace toepoke::view {

// The drawings throw FileError the first time that they need a sheet which is damaged.
class Portraits {
 public:
  enum class Pose : std::uint8_t { Standing, Cheering, Leaping, Sulking };

  void draw_figure(Painter& painter, const Kit& kit, const Look& look, Pose pose, Pixel feet) const;
  // A frame of the run, or of the first kick in the sheet, going to the right.
  void draw_moving(Painter& painter, const Kit& kit, const Look& look, assets::Dress dress, ClipUse use, int frame,
                   Pixel feet) const;

  // About 15 pixels each way.
  void draw_head(Painter& painter, const Kit& kit, const Look& look, Pixel centre) const;

 private:
  struct Sitter {
    std::string hairstyle;
    Features features;
    assets::Dress dress;
    PlayerSheets sheets;
  };

  void read_layout() const;
  [[nodiscard]] const PlayerSheets& sheets_of(const Look& look, assets::Dress dress) const;
  [[nodiscard]] FigureLayers layers_of(const Look& look, Pose pose) const;

  mutable std::optional<assets::SpriteLayout> layout_;
  mutable std::array<assets::SpriteCell, 4> cells_;  // by Pose
  mutable std::map<ClipUse, std::vector<assets::SpriteCell>> moves_;
  mutable std::vector<std::string> hairstyles_;
  mutable std::vector<Sitter> sitters_;
};

}  // namespace toepoke::view
