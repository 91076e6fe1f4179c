#include "view/paint/font.hpp"

#include <fmt/format.h>

#include "files/letters.hpp"
#include "files/yaml.hpp"

namespace toepoke::view {
namespace {

constexpr std::string_view fallback = "□";
constexpr int letter_gap = 1;
constexpr int space_width = 3;
constexpr int upper_rows = 4;

// A Greek word in capitals drops its stress mark.
bool drops_its_accent(std::string_view capital) {
  return std::string_view{"ΆΈΉΊΌΎΏ"}.find(capital) != std::string_view::npos;
}

std::vector<Stamp> shapes_for(const files::Yaml& letters, const files::Yaml& rows) {
  std::vector<Stamp> shapes = read_stamps(rows, "#");
  const std::size_t count = files::letters_of(letters.text()).size();
  if (shapes.size() != count)
    letters.fail(fmt::format("{} letters have {} shapes; give each one", count, shapes.size()));
  return shapes;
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

Font::Font(const files::Yaml& file) {
  file.allow_only({"strips", "marks", "drawn_as"});
  glyphs_[" "] = {.size = {space_width, height}};
  for (const files::Yaml& strip : file["strips"].items()) read_strip(strip);
  if (!glyphs_.contains(fallback)) file["strips"].fail(fmt::format("no strip has {}; add it", fallback));
  for (const files::Yaml& marks : file["marks"].items()) read_marks(marks);

  for (const files::Yaml& borrowers : file["drawn_as"].entries()) {
    const auto lender = glyphs_.find(borrowers.key());
    if (lender == glyphs_.end()) borrowers.fail(fmt::format("no strip has '{}'; add it to one", borrowers.key()));
    for (const std::string_view letter : files::letters_of(borrowers.text())) glyphs_.emplace(letter, lender->second);
  }
  for (char capital = 'A'; capital <= 'Z'; ++capital) {
    glyphs_.emplace(std::string{static_cast<char>(capital - 'A' + 'a')}, *glyph({&capital, 1}).shape);
  }
}

void Font::read_strip(const files::Yaml& strip) {
  strip.allow_only({"letters", "rows"});
  const auto letters = files::letters_of(strip["letters"].text());
  const auto shapes = shapes_for(strip["letters"], strip["rows"]);
  if (shapes.front().size.y != height) {
    strip["rows"].fail(fmt::format("there are {} rows; there should be {}", shapes.front().size.y, height));
  }
  for (std::size_t letter = 0; letter < letters.size(); ++letter) glyphs_.emplace(letters[letter], shapes[letter]);
}

void Font::read_marks(const files::Yaml& strip) {
  strip.allow_only({"examples", "above", "below"});
  const auto below = strip.find("below");
  const auto examples = files::letters_of(strip["examples"].text());
  const auto shapes = shapes_for(strip["examples"], below ? *below : strip["above"]);
  for (std::size_t mark = 0; mark < examples.size(); ++mark) {
    const std::string parts = files::decomposed(examples[mark]);
    marks_.emplace(files::letters_of(parts).back(), Mark{shapes[mark], below ? height : -shapes[mark].size.y});
  }
}

Font::Glyph Font::glyph(std::string_view letter) const {
  if (const auto found = glyphs_.find(letter); found != glyphs_.end()) return {&found->second};
  const std::string capital = files::capitals(letter);
  const std::string spelt_out = files::decomposed(capital);
  const std::vector<std::string_view> parts = files::letters_of(spelt_out);
  const auto plain = glyphs_.find(parts.front());
  if (plain == glyphs_.end()) return {&glyphs_.find(fallback)->second};
  const auto mark = parts.size() < 2 || drops_its_accent(capital) ? marks_.end() : marks_.find(parts[1]);
  return {&plain->second, mark == marks_.end() ? nullptr : &mark->second};
}

bool Font::has(std::string_view letter) const { return glyph(letter).shape != &glyphs_.find(fallback)->second; }

int Font::width(std::string_view text) const {
  int total = 0;
  for (const std::string_view letter : files::letters_of(text)) total += glyph(letter).shape->size.x + letter_gap;
  return std::max(total - letter_gap, 0);
}

std::string_view Font::first_line(std::string_view text, int room) const {
  while (width(text) > room && text.find(' ') != std::string_view::npos) text = text.substr(0, text.rfind(' '));
  return text;
}

std::string Font::fitted(std::string_view text, int room) const {
  if (width(text) <= room) return std::string{text};
  constexpr std::string_view dots = "..";
  std::string kept;
  room -= width(dots);
  for (const std::string_view letter : files::letters_of(text)) {
    room -= glyph(letter).shape->size.x + letter_gap;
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
    for (const std::string_view letter : files::letters_of(text)) {
      const auto [shape, mark] = glyph(letter);
      draw_glyph(on, *shape, pen, style);
      if (mark) {
        const Pixel offset{(shape->size.x - mark->shape.size.x + 1) / 2, mark->top};
        draw_glyph(on, mark->shape, pen + offset * style.scale, style);
      }
      pen.x += (shape->size.x + letter_gap) * style.scale;
    }
  };
  if (style.outline) {
    outlined(painter, colours::ink, write);
  } else {
    write(painter);
  }
}

}  // namespace toepoke::view
