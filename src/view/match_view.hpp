// Turns snapshots into the 640x360 picture. It knows nothing else of the game, so it would show a replay just as well.
//
// Whatever has a memory (the camera, trails, dust) moves on in `watch`, once a tick. `draw` only looks, so the picture
// of a tick is the same at any frame rate.
#pragma once

#include <memory>

#include <SFML/System/Vector2.hpp>

#include "match/setup.hpp"
#include "match/snapshot.hpp"

namespace sf {
class RenderTarget;
}

namespace toepoke::story {
struct Staging;
}

namespace toepoke::view {

class Font;

enum class Lens : std::uint8_t {
  Wide,
  Directed,  // wide, but for the close-ups after a goal and the final whistle
  Close,     // twice as large, and tight on the ball
};

struct ViewOptions {
  bool hud = true;         // off for a match that plays behind a menu
  bool scoreboard = true;  // with the radar and the banners; off, the hud is only the markers
  bool radar = true;
  bool shake = true;
  bool pass_marks = true;
  bool calm = false;   // nothing flashes, flies in or flutters down
  bool large = false;  // markers and lettering are twice the size
  Lens lens = Lens::Wide;
  int footer = 0;  // pixels along the bottom that the screen will draw over; the nameplates make way
};

class MatchView {
 public:
  // The setup must outlive it. Needs a display, and throws FileError for bad art.
  explicit MatchView(const MatchSetup& setup);
  ~MatchView();

  // Call it for every tick, in order; it is cheap. The order may be backwards. A cut or a jump in ticks starts afresh.
  void watch(const Snapshot& tick);

  // `blend` runs from the tick before (0) to the last one watched (1). Covers the whole canvas.
  void draw(sf::RenderTarget& canvas, double blend, const ViewOptions& options = {});

  // A scene in place of the match, which it leaves as it was. Of the hud it has only what a close-up does.
  void draw(sf::RenderTarget& canvas, const story::Staging& staging, const ViewOptions& options);

  // In the canvas's pixels, as last drawn.
  [[nodiscard]] sf::Vector2f on_screen(Vec3 point) const;

  [[nodiscard]] const Font& font() const;

  // In the kits that were picked for this match, which need not be their first.
  [[nodiscard]] const BySide<Team>& teams() const;

 private:
  class Parts;  // keeps the art and SFML's graphics out of this header

  std::unique_ptr<Parts> parts_;
};

}  // namespace toepoke::view
