#include "view/paint/font.hpp"

#include <fmt/core.h>

#include "content/yaml.hpp"

namespace toepoke {
namespace {

constexpr std::string_view fallback = "□";
constexpr int letter_gap = 1;
constexpr int space_width = 3;
constexpr int upper_rows = 4;

// Splits UTF-8 into letters. They are looked up by their bytes, so there is nothing to decode or to get wrong.
std::vector<std::string_view> letters_of(std::string_view text) {
  const auto continues_a_letter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U; };
  std::vector<std::string_view> letters;
  while (!text.empty()) {
    std::size_t size = 1;
    while (size < text.size() && continues_a_letter(text[size])) ++size;
    letters.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return letters;
}

void draw_glyph(Painter& painter, const Stamp& glyph, Pixel at, const TextStyle& style) {
  const auto fill_rows = [&](Box box, int top, int bottom, Colour colour) {
    if (top >= bottom) return;
    painter.fill({at + Pixel{box.left, top} * style.scale, Pixel{box.width, bottom - top} * style.scale}, colour);
  };
  const int split = style.lower ? upper_rows : Font::height;
  for (const Stamp::Patch& patch : glyph.patches) {
    fill_rows(patch.box, patch.box.top, std::min(bottom_of(patch.box), split), style.colour);
    fill_rows(patch.box, std::max(patch.box.top, split), bottom_of(patch.box), style.lower.value_or(style.colour));
  }
}

}  // namespace

Font::Font(const Yaml& file) {
  file.allow_only({"strips", "drawn_as"});
  glyphs_[" "] = {.size = {space_width, height}};
  for (const Yaml& strip : file["strips"].items()) read_strip(strip);
  if (!glyphs_.contains(fallback)) file["strips"].fail(fmt::format("no strip has {}; add it", fallback));

  for (const Yaml& borrowers : file["drawn_as"].entries()) {
    const auto lender = glyphs_.find(borrowers.key());
    if (lender == glyphs_.end()) borrowers.fail(fmt::format("no strip has '{}'; add it to one", borrowers.key()));
    for (const std::string_view letter : letters_of(borrowers.text())) glyphs_.emplace(letter, lender->second);
  }
  for (char capital = 'A'; capital <= 'Z'; ++capital) {
    glyphs_.emplace(std::string{static_cast<char>(capital - 'A' + 'a')}, glyph({&capital, 1}));
  }
}

void Font::read_strip(const Yaml& strip) {
  strip.allow_only({"letters", "rows"});
  const auto letters = letters_of(strip["letters"].text());
  const auto shapes = read_stamps(strip["rows"], "#");
  if (shapes.size() != letters.size()) {
    strip["letters"].fail(fmt::format("{} letters have {} shapes; give each one", letters.size(), shapes.size()));
  }
  if (shapes.front().size.y != height) {
    strip["rows"].fail(fmt::format("there are {} rows; there should be {}", shapes.front().size.y, height));
  }
  for (std::size_t letter = 0; letter < letters.size(); ++letter) glyphs_.emplace(letters[letter], shapes[letter]);
}

const Stamp& Font::glyph(std::string_view letter) const {
  const auto found = glyphs_.find(letter);
  return (found != glyphs_.end() ? found : glyphs_.find(fallback))->second;
}

int Font::width(std::string_view text) const {
  int total = 0;
  for (const std::string_view letter : letters_of(text)) total += glyph(letter).size.x + letter_gap;
  return std::max(total - letter_gap, 0);
}

std::string Font::fitted(std::string_view text, int room) const {
  if (width(text) <= room) return std::string{text};
  constexpr std::string_view dots = "..";
  std::string kept;
  room -= width(dots);
  for (const std::string_view letter : letters_of(text)) {
    room -= glyph(letter).size.x + letter_gap;
    if (room < 0) break;
    kept += letter;
  }
  return kept.append(dots);
}

void Font::draw(Painter& painter, std::string_view text, Pixel at, const TextStyle& style) const {
  if (style.align == Align::Centre) at.x -= width(text) * style.scale / 2;
  if (style.align == Align::Right) at.x -= width(text) * style.scale;
  const auto write = [&](Painter& on) {
    Pixel pen = at;
    for (const std::string_view letter : letters_of(text)) {
      const Stamp& shape = glyph(letter);
      draw_glyph(on, shape, pen, style);
      pen.x += (shape.size.x + letter_gap) * style.scale;
    }
  };
  if (style.outline) {
    outlined(painter, colours::ink, write);
  } else {
    write(painter);
  }
}

}  // namespace toepoke
