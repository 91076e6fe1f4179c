// The game's lettering, from sprites/font.yaml. Text is UTF-8. Lower case draws as upper, and a letter that the font
// lacks, or a byte that is no letter at all, draws as an empty box. Accents stand outside `height`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "view/paint/colours.hpp"
#include "view/paint/stamp.hpp"

namespace toepoke::view {

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  Colour colour = colours::white;
  std::optional<Colour> lower;  // for the bottom of each letter, if that differs
  Align align = Align::Left;
  int scale = 1;
  bool outline = false;
};

class Font {
 public:
  static constexpr int height = 7;

  explicit Font(const files::Yaml& file);

  // `at` is on the top edge of the letters, at the text's left, centre or right.
  void draw(Painter& painter, std::string_view text, Pixel at, const TextStyle& style = {}) const;

  [[nodiscard]] int width(std::string_view text) const;

  [[nodiscard]] bool has(std::string_view letter) const;

  // The text, cut short with dots if it is wider than `room`.
  [[nodiscard]] std::string fitted(std::string_view text, int room) const;
  // As many of its first words as fit, and at least one.
  [[nodiscard]] std::string_view first_line(std::string_view text, int room) const;

 private:
  struct Mark {
    Stamp shape;
    int top = 0;
  };
  struct Glyph {
    const Stamp* shape = nullptr;
    const Mark* mark = nullptr;
  };

  void read_strip(const files::Yaml& strip);
  void read_marks(const files::Yaml& strip);
  [[nodiscard]] Glyph glyph(std::string_view letter) const;

  std::map<std::string, Stamp, std::less<>> glyphs_;
  std::map<std::string, Mark, std::less<>> marks_;  // by combining accent
};

}  // namespace toepoke::view
