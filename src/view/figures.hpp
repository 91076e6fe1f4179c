// Draws the footballers from the baked sheets.
#pragma once

#include <memory>
#include <span>

#include <SFML/Graphics/Rect.hpp>
#include <SFML/System/Vector2.hpp>

#include "assets/sprite_layout_file.hpp"
#include "match/snapshot.hpp"
#include "match/team.hpp"

namespace sf {
class RenderTarget;
}

namespace toepoke::view {

class FigureBatch;
class Wardrobe;

// For somebody who is in neither team.
struct Costume {
  Kit kit;
  Look look;
};

struct Figure {
  const SeenPlayer* player = nullptr;
  sf::Vector2f feet;         // whole pixels, in the target's coordinates
  std::optional<int> extra;  // which of the extras' costumes he wears, if he is no player
  double opacity = 1;
};

class Figures {
 public:
  // Needs a display. Throws FileError.
  Figures(const Sheet& sheet, const BySide<Team>& teams, std::span<const Costume> extras = {});

  // In one draw call. A player who is touching the ball is nudged a few pixels, until he and it meet on screen.
  void draw(sf::RenderTarget& target, std::span<const Figure> back_to_front) const;

  // The same, `zoom` times as large. Their feet are in the large pixels.
  void draw_enlarged(sf::RenderTarget& target, std::span<const Figure> back_to_front, int zoom) const;

  // Of his current picture, from his feet and before any nudge, with room for the tallest hairstyle.
  [[nodiscard]] sf::IntRect bounds(const SeenPlayer& player) const;

  [[nodiscard]] sf::Vector2i shadow_size(const SeenPlayer& player) const;

  // Where his current picture shows its touch point, from his feet.
  [[nodiscard]] std::optional<sf::Vector2i> touch_point(const SeenPlayer& player) const;

 private:
  [[nodiscard]] const assets::SpriteCell& cell_of(const SeenPlayer& player, int frame) const;
  [[nodiscard]] sf::Vector2f nudge(const SeenPlayer& player) const;

  assets::SpriteLayout layout_;
  std::shared_ptr<const Wardrobe> wardrobe_;
  std::shared_ptr<FigureBatch> batch_;  // empty between draws
};

}  // namespace toepoke::view
