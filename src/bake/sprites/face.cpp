#include "bake/sprites/face.hpp"

#include <fmt/format.h>

namespace toepoke::bake {
namespace {

constexpr Pixels stamp_size{12, 8};
constexpr Pixels stamp_middle{6, 3};
constexpr int stamp_pitch = stamp_size.x + 1;  // a row holds the three angles, with a space between them

Material material_of(char letter, const Yaml& row) {
  switch (letter) {
    case '.': return Material::None;
    case 'k': return Material::Ink;
    case 'w': return Material::White;
    case 'm': return Material::Mouth;
    case 'd': return Material::Skin;
    case 'l': return Material::Lip;
    case 'c': return Material::Chin;
    case 'j': return Material::Jaw;
    case 'r': return Material::Cheek;
    default: row.fail("a face is drawn in the letters k, w, m, d, l, c, j and r, with . for bare skin");
  }
}

Face read_face(const Yaml& entry) {
  Face face{.name = entry.key()};
  const std::vector<Yaml> rows = entry.items();
  if (std::ssize(rows) != stamp_size.y) entry.fail(fmt::format("'{}' should have {} rows", face.name, stamp_size.y));
  for (int y = 0; y < stamp_size.y; ++y) {
    const std::string& letters = rows[y].text();
    if (letters.size() + 1 != face.stamps.size() * stamp_pitch) {
      rows[y].fail(fmt::format("a row should be three groups of {} letters, with one space between", stamp_size.x));
    }
    for (int column = 0; column < std::ssize(letters); ++column) {
      const int x = column % stamp_pitch;
      if (x == stamp_size.x) continue;
      const FaceMark mark{Pixels{x, y} - stamp_middle, material_of(letters[column], rows[y])};
      if (mark.material != Material::None) face.stamps.at(column / stamp_pitch).push_back(mark);
    }
  }
  return face;
}

}  // namespace

std::vector<Face> read_faces(const Yaml& file) {
  std::vector<Face> faces;
  for (const Yaml& entry : file.entries()) faces.push_back(read_face(entry));
  if (faces.empty()) file.fail("there are no faces; draw at least one");
  return faces;
}

}  // namespace toepoke::bake
