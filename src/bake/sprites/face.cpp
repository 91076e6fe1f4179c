#include "bake/sprites/face.hpp"

#include <fmt/format.h>

namespace toepoke::bake {
namespace {

constexpr assets::Pixels stamp_size{12, 8};
constexpr assets::Pixels stamp_middle{6, 3};
constexpr int stamp_pitch = stamp_size.x + 1;  // a row holds the three angles, with a space between them

view::Material material_of(char letter, const files::Yaml& row) {
  switch (letter) {
    case '.': return view::Material::None;
    case 'k': return view::Material::Ink;
    case 'w': return view::Material::White;
    case 'm': return view::Material::Mouth;
    case 'd': return view::Material::Skin;
    case 'l': return view::Material::Lip;
    case 'c': return view::Material::Chin;
    case 'j': return view::Material::Jaw;
    case 'r': return view::Material::Cheek;
    default: row.fail("a face is drawn in the letters k, w, m, d, l, c, j and r, with . for bare skin");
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
      const FaceMark mark{assets::Pixels{x, y} - stamp_middle, material_of(letters[column], rows[y])};
      if (mark.material != view::Material::None) face.stamps.at(column / stamp_pitch).push_back(mark);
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

}  // namespace toepoke::bake
