// A figure is put together from four baked pictures: a body, a head, a face and glasses. Any look then costs only the
// sheets of its parts, and the baker's proofs are made in the same way as the game's frames.
#pragma once

#include <cstdint>

#include "assets/grid.hpp"

namespace toepoke::view {

struct LayerPixel {
  std::uint8_t byte = 0;  // of a FigurePixel
  std::uint8_t nearness =
      0;  // to the viewer, in pixels, so that hair can hang behind a shoulder and in front of a back
};

using LayerSheet = assets::Grid<LayerPixel>;

// One picture on a sheet.
struct Layer {
  const LayerSheet* sheet = nullptr;
  assets::Area area;      // from its anchor
  assets::Pixels anchor;  // on the sheet

  [[nodiscard]] LayerPixel get(assets::Pixels at) const {
    return area.holds(at) ? (*sheet)[anchor + at] : LayerPixel{};
  }
};

struct FigureLayers {
  Layer body;              // anchored at the feet
  assets::Pixels head_at;  // from the feet; the rest are anchored here
  Layer head;
  Layer face;
  Layer glasses;
};

// Bytes of FigurePixel, with the feet at (0, 0).
using FigurePicture = assets::Grid<std::uint8_t>;

FigurePicture put_together(const FigureLayers& layers);

}  // namespace toepoke::view
