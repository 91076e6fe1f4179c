#include "bake/sprites/face.hpp"

#include <fmt/format.h>

namespace toepoke::bake {
namespace {

constexpr assets::Pixels stamp_size{12, 8};
constexpr assets::Pixels stamp_middle{6, 3};
constexpr int stamp_pitch = stamp_size.x + 1;  // a row holds the three angles, with a space between them

view::FigurePixel pixel_of(char letter, Gender gender, const files::Yaml& row) {
  using enum view::Material;
  const bool woman = gender == Gender::Woman;
  switch (letter) {
    case '.': return {};
    case 'k': return {Ink};
    case 'w': return {White};
    case 'm': return {Mouth};
    case 'd': return {Skin};
    case 'e': return {woman ? Ink : None};
    case 'x': return {woman ? Ink : White};
    case 'u': return {woman ? Mouth : Skin};
    case 'l': return {Lip};
    case 'c': return {Chin};
    case 'j': return {Jaw};
    case 'r': return {Cheek};
    case 'f': return {Glasses, view::Shade::Dark};
    case 'g': return {Glasses, view::Shade::Mid};
    case 'h': return {Glasses, view::Shade::Light};
    default:
      row.fail("a stamp is drawn in the letters k, w, m, d, e, x, u, l, c, j, r, f, g and h, with . for nothing");
  }
}

Face read_face(const files::Yaml& entry) {
  Face face{.name = entry.key()};
  const std::vector<files::Yaml> rows = entry.items();
  if (std::ssize(rows) != stamp_size.y) entry.fail(fmt::format("'{}' should have {} rows", face.name, stamp_size.y));
  for (int y = 0; y < stamp_size.y; ++y) {
    const std::string& letters = rows[y].text();
    if (letters.size() + 1 != face.stamps.size() * stamp_pitch) {
      rows[y].fail(fmt::format("a row should be three groups of {} letters, with one space between", stamp_size.x));
    }
    for (int column = 0; column < std::ssize(letters); ++column) {
      const int x = column % stamp_pitch;
      if (x == stamp_size.x) continue;
      const auto pixel_for = [&](Gender gender) { return pixel_of(letters[column], gender, rows[y]); };
      face.stamps.at(column / stamp_pitch)
          .push_back({assets::Pixels{x, y} - stamp_middle, {pixel_for(Gender::Man), pixel_for(Gender::Woman)}});
    }
  }
  return face;
}

}  // namespace

std::vector<Face> read_faces(const files::Yaml& file) {
  std::vector<Face> faces;
  for (const files::Yaml& entry : file.entries()) faces.push_back(read_face(entry));
  if (faces.empty()) file.fail("there are no faces; draw at least one");
  return faces;
}

std::vector<Face> read_glasses(const files::Yaml& file) {
  std::vector<Face> glasses(1);
  while (glasses.size() < glasses_names.size()) glasses.push_back(read_face(file[glasses_names.at(glasses.size())]));
  return glasses;
}

}  // namespace toepoke::bake
