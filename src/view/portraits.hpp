// People as menus show them, cut from the baked sheets. A few pictures of each hairstyle are kept and the sheet is let
// go, so that sixteen faces cost none of the textures that a match does.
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

namespace toepoke::view {

// Both drawings throw FileError the first time that they need a sheet which is damaged.
class Portraits {
 public:
  enum class Pose : std::uint8_t { Standing, Cheering, Leaping, Sulking };

  void draw_figure(Painter& painter, const Kit& kit, const Look& look, Pose pose, Pixel feet) const;
  // About 15 pixels each way.
  void draw_head(Painter& painter, const Kit& kit, const Look& look, Pixel centre) const;

 private:
  struct Dot {
    Pixel from_feet;
    std::uint8_t byte = 0;
  };
  using Pictures = std::array<std::vector<Dot>, 4>;  // by Pose

  const Pictures& pictures_of(const std::string& hairstyle) const;

  mutable std::optional<std::array<assets::SpriteCell, 4>> cells_;
  mutable assets::Pixels sheet_size_;
  mutable std::vector<std::string> hairstyles_;
  mutable std::map<std::string, Pictures> pictures_;
};

}  // namespace toepoke::view
