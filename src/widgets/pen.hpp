// Draws the parts that every menu is made of. One is made for each frame.
//
// Text is always given its room, and is cut short with dots rather than spill out of it. The pen remembers what it
// wrote and what it had to cut, so that a test can read a screen.
#pragma once

#include <span>

#include "core/time.hpp"
#include "view/paint/batch.hpp"
#include "view/projection.hpp"
#include "widgets/menu_art.hpp"
#include "widgets/prompt.hpp"

namespace toepoke::widgets {

namespace menu {

constexpr int middle = view::screen_width / 2;
constexpr int padding = 8;
constexpr int line_height = 12;
constexpr int title_height = 26;
constexpr Tick beat = 15;  // whatever blinks, bobs or drifts does so on this

// A Box that can be a constant, as SFML's cannot.
struct Area {
  int left;
  int top;
  int width;
  int height;

  operator Box() const { return {left, top, width, height}; }
};

// What a page leaves free, between its header and its caption.
constexpr Area body{12, 44, view::screen_width - 24, 270};

constexpr Ramp green{view::rgb(0x1c7c3c), view::rgb(0x34b444), view::rgb(0x90e868)};
constexpr Ramp blue{view::rgb(0x2444b0), view::rgb(0x3478f0), view::rgb(0x84c0ff)};
constexpr Ramp lit{colours::orange.dark, colours::orange.mid, colours::gold.mid};  // whatever is chosen
constexpr Ramp white{colours::steel.dark, colours::steel.light, colours::white};

constexpr Colour backdrop = view::rgb(0x1c1468);
constexpr Colour marked_line = view::rgb(0x6c3c2c);  // of a table
constexpr Colour grass = view::rgb(0x4ca43c);
constexpr Colour pale_grass = view::rgb(0x58b444);

constexpr TextStyle heading{.colour = colours::gold.light, .lower = colours::gold.mid};
constexpr TextStyle plain{.lower = colours::steel.mid};
constexpr TextStyle quiet{.colour = colours::steel.dark};

constexpr TextStyle aligned(TextStyle style, Align align, int scale = 1) {
  style.align = align;
  style.scale = scale;
  style.outline = scale > 1 || style.outline;
  return style;
}
constexpr TextStyle central(TextStyle style, int scale = 1) { return aligned(style, Align::Centre, scale); }

}  // namespace menu

// Centred: white with an outline, or dark if the ground is pale.
TextStyle lettering_on(Colour ground);

// A part of the screen that answers the mouse.
struct HotSpot {
  Box area;
  std::optional<int> item;               // that the pointer moves the cursor to
  input::Nav nav = input::Nav::Confirm;  // that a click then presses
};

class Pen {
 public:
  // `now` drives whatever blinks or bobs.
  Pen(const MenuArt& art, sf::RenderTarget& canvas, Tick now = 0) : art_{art}, canvas_{canvas}, now_{now} {}

  Painter& painter() { return batch_; }
  [[nodiscard]] const view::Art& art() const { return art_.match; }
  [[nodiscard]] const view::Font& font() const { return art_.match.font; }
  [[nodiscard]] const view::Portraits& portraits() const { return art_.portraits; }
  [[nodiscard]] Tick now() const { return now_; }
  [[nodiscard]] bool blink() const { return now_ / menu::beat % 3 < 2; }
  [[nodiscard]] int bob() const { return now_ / menu::beat % 2; }

  // Puts everything so far on the canvas, and gives the canvas, for drawing on directly.
  sf::RenderTarget& flush();

  [[nodiscard]] int width(std::string_view text) const { return font().width(text); }
  [[nodiscard]] int width(const KeyCaps& keys) const;
  [[nodiscard]] int width(const Prompt& prompt) const;

  // `at` is on the top edge of the letters. `room` is in pixels of the screen, at any scale.
  void write(std::string_view text, Pixel at, int room, const TextStyle& style = menu::plain);
  void write(const KeyCaps& keys, Pixel at);

  // Side by side and centred on `at`. Those that do not fit are left out, last first.
  void write(std::span<const Prompt> prompts, Pixel at, int room);

  // Centred, and broken into as many lines as the area has room for.
  void paragraph(std::string_view text, Box area, const TextStyle& style = menu::plain);

  // Centred on a raised plate, in large letters if they fit, or on two lines if need be.
  void nameplate(std::string_view text, Box plate, const Ramp& colour);

  void icon(Icon icon, Pixel centre, const Ramp& colour);
  void shirt(const Kit& kit, Pixel centre);
  // With a shadow, and `zoom` times as large as on the pitch.
  void figure(const Kit& kit, const Look& look, view::Portraits::Pose pose, Pixel feet, int zoom);
  void panel(Box area);

  // Darkens the whole screen and gives it a header. What follows goes in `menu::body`.
  void page(std::string_view title);

  // Dims the screen and puts a titled panel in the middle. Gives the area for its content.
  Box dialog(std::string_view title, Pixel content);

  // Along the bottom edge, and a line of explanation just above that.
  void footer(std::span<const Prompt> prompts);
  void caption(std::string_view text);

  // A later one lies over an earlier.
  void hot_spot(const HotSpot& spot) { hot_spots_.push_back(spot); }

  [[nodiscard]] const std::vector<HotSpot>& hot_spots() const { return hot_spots_; }
  [[nodiscard]] const std::vector<std::string>& written() const { return written_; }
  [[nodiscard]] const std::vector<std::string>& cut() const { return cut_; }

 private:
  [[nodiscard]] int width(const Cap& cap) const;
  void draw_cap(const Cap& cap, Pixel at);
  void stripes(Box band);

  const MenuArt& art_;
  sf::RenderTarget& canvas_;
  Tick now_;
  view::Batch batch_;
  std::vector<std::string> written_;
  std::vector<std::string> cut_;
  std::vector<HotSpot> hot_spots_;
};

}  // namespace toepoke::widgets
