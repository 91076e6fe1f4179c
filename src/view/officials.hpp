// The referee, and his two assistants. The simulation has only him: they are drawn level with the offside line, each on
// one touchline and in one half.
#pragma once

#include "assets/palette_file.hpp"
#include "view/figures.hpp"
#include "view/scene.hpp"

namespace toepoke::view {

// Where the assistant who watches that end stands, and how he moves. His clip is left unset.
SeenPlayer assistant_at(double end, const Snapshot& now, const Pitch& pitch);

class Officials {
 public:
  static constexpr int most = 3;

  Officials(const Pitch& pitch, const Sheet& sheet) : pitch_{pitch}, sheet_{sheet} {}

  // Their kit and looks. These must come first among the extras that Figures is given.
  static std::vector<Costume> costumes(const Kit& kit, const Sheet& sheet, const assets::Palette& palette);

  // For one frame. The figures last until the next call.
  std::span<const Figure> pose(const Snapshot& before, const Snapshot& now, double blend, const Scene& scene,
                               const std::optional<Offside>& offside);

  // The card or the flag in a raised hand, as last posed.
  void draw_in_hand(Painter& painter, const Figures& figures, CardColour card) const;

 private:
  void animate(SeenPlayer& assistant, bool flags) const;

  const Pitch& pitch_;
  const Sheet& sheet_;
  std::array<SeenPlayer, most> poses_;
  FixedVector<Figure, most> figures_;
};

}  // namespace toepoke::view
