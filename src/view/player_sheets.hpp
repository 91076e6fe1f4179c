// The baked sheets that one look is drawn from. Each is loaded when somebody first needs it, is shared by everybody who
// needs it too, in a menu or a match, and goes with the last of them.
#pragma once

#include <memory>

#include "assets/sprite_layout_file.hpp"
#include "view/figure_layers.hpp"

namespace toepoke::view {

class PlayerSheets {
 public:
  // Throws FileError.
  PlayerSheets(const Look& look, assets::Dress dress, const assets::SpriteLayout& layout);

  [[nodiscard]] FigureLayers layers_of(const assets::SpriteCell& cell, const assets::SpriteLayout& layout) const;

 private:
  Features features_;
  std::shared_ptr<const LayerSheet> body_;
  std::shared_ptr<const LayerSheet> head_;
  std::shared_ptr<const LayerSheet> faces_;
  std::shared_ptr<const LayerSheet> glasses_;
};

}  // namespace toepoke::view
