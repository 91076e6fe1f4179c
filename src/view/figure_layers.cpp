#include "view/figure_layers.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "view/figure_pixel.hpp"

namespace toepoke::view {
namespace {

// Decoding a byte each time was most of the cost of a figure.
constexpr auto decoded = [] {
  std::array<FigurePixel, 256> pixels;
  for (int byte = 0; byte < std::ssize(pixels); ++byte) pixels.at(byte) = FigurePixel::from_byte(byte);
  return pixels;
}();

Material material_of(LayerPixel pixel) { return decoded[pixel.byte].material; }

// A line round the chin would cost the shirt a row, and the team some of its colour.
bool takes_outline(Material body) {
  return body != Material::Shirt && body != Material::Collar && body != Material::Glove;
}

bool head_shows(LayerPixel head, LayerPixel body) {
  if (head.nearness < body.nearness) return false;
  return material_of(head) != Material::Ink || takes_outline(material_of(body));
}

// A face is only on skin, so hair and headwear may hide some of it. Glasses go over hair too.
std::uint8_t decorated(LayerPixel head, LayerPixel face, LayerPixel glasses) {
  const FigurePixel under = decoded[head.byte];
  if (glasses.byte != 0 && (under.material == Material::Skin || under.material == Material::Hair)) return glasses.byte;
  if (face.byte == 0 || under.material != Material::Skin) return head.byte;
  const Material mark = material_of(face);
  return mark >= Material::Lip ? FigurePixel{mark, under.shade}.byte() : face.byte;
}

}  // namespace

FigurePicture put_together(const FigureLayers& layers) {
  FigurePicture picture{layers.body.area.joined_with(layers.head.area.moved_by(layers.head_at))};
  const assets::Area& body = layers.body.area;
  for (assets::Pixels start = body.begin; start.y < body.end.y; ++start.y) {
    const std::span row{&(*layers.body.sheet)[layers.body.anchor + start], static_cast<std::size_t>(body.size().x)};
    std::ranges::transform(row, &picture[start], &LayerPixel::byte);
  }
  layers.head.area.for_each([&](assets::Pixels at) {
    const LayerPixel head = layers.head.get(at);
    if (head.byte == 0 || !head_shows(head, layers.body.get(layers.head_at + at))) return;
    picture[layers.head_at + at] = decorated(head, layers.face.get(at), layers.glasses.get(at));
  });
  return picture;
}

}  // namespace toepoke::view
