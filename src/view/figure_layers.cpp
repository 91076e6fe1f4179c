#include "view/figure_layers.hpp"

#include "view/figure_pixel.hpp"

namespace toepoke::view {
namespace {

Material material_of(LayerPixel pixel) { return FigurePixel::from_byte(pixel.byte).material; }

// A line round the chin would cost the shirt a row, and the team some of its colour.
bool takes_outline(Material body) {
  return body != Material::Shirt && body != Material::Collar && body != Material::Glove;
}

bool head_shows(LayerPixel head, LayerPixel body) {
  if (head.byte == 0 || head.nearness < body.nearness) return false;
  return material_of(head) != Material::Ink || takes_outline(material_of(body));
}

// A face is only on skin, so hair and headwear may hide some of it. Glasses go over hair too.
std::uint8_t decorated(LayerPixel head, LayerPixel face, LayerPixel glasses) {
  const FigurePixel under = FigurePixel::from_byte(head.byte);
  if (glasses.byte != 0 && (under.material == Material::Skin || under.material == Material::Hair)) return glasses.byte;
  if (face.byte == 0 || under.material != Material::Skin) return head.byte;
  const Material mark = material_of(face);
  return mark >= Material::Lip ? FigurePixel{mark, under.shade}.byte() : face.byte;
}

}  // namespace

FigurePicture put_together(const FigureLayers& layers) {
  FigurePicture picture{layers.body.area.joined_with(layers.head.area.moved_by(layers.head_at))};
  layers.body.area.for_each([&](assets::Pixels at) { picture[at] = layers.body.get(at).byte; });
  layers.head.area.for_each([&](assets::Pixels at) {
    const LayerPixel head = layers.head.get(at);
    if (!head_shows(head, layers.body.get(layers.head_at + at))) return;
    picture[layers.head_at + at] = decorated(head, layers.face.get(at), layers.glasses.get(at));
  });
  return picture;
}

}  // namespace toepoke::view
