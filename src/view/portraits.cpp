#include "view/portraits.hpp"

#include <algorithm>

#include "assets/sheet_file.hpp"
#include "files/locations.hpp"
#include "files/yaml.hpp"
#include "view/figure_pixel.hpp"

namespace toepoke::view {
namespace {

// Pixels below the middle of the head.
constexpr int centre_of_a_portrait = 2;
constexpr int collar = 9;

constexpr std::size_t most_sitters = 64;  // more than any page shows

void paint(Painter& painter, const FigurePicture& picture, const assets::Area& part, const Kit& kit, const Look& look,
           Pixel feet) {
  part.for_each([&](assets::Pixels at) {
    if (const auto colour = colour_of(FigurePixel::from_byte(picture.get(at)), kit, look))
      painter.dot(feet + Pixel{at.x, at.y}, *colour);
  });
}

}  // namespace

void Portraits::read_layout() const {
  const Sheet sheet = assets::load_sheet();
  assets::SpriteLayout layout =
      assets::read_sprite_layout(files::Yaml::load(assets::sprite_layout_path(files::game_root() / "sprites")), sheet);
  const auto cell = [&](ClipUse use, double progress) {
    const assets::SpriteLayout::Frames& frames = layout.clips.at(sheet.one_for(use, 0));
    return frames.at(static_cast<std::size_t>(progress * static_cast<double>(frames.size())))
        .at(static_cast<std::size_t>(assets::FigureView::South));
  };
  cells_ = {cell(ClipUse::Stand, 0), cell(ClipUse::Celebrate, 0), cell(ClipUse::Celebrate, 0.5),
            cell(ClipUse::Dejected, 0)};
  for (const ClipUse use : {ClipUse::Run, ClipUse::Kick}) {
    for (const assets::SpriteLayout::Views& views : layout.clips.at(sheet.one_for(use, 0)))
      moves_[use].push_back(views.at(static_cast<std::size_t>(assets::FigureView::SouthEast)));
  }
  hairstyles_ = sheet.hairstyles;
  layout.clips.clear();
  layout_ = std::move(layout);
}

const PlayerSheets& Portraits::sheets_of(const Look& look, assets::Dress dress) const {
  if (!layout_) read_layout();
  auto sitter = std::ranges::find_if(sitters_, [&](const Sitter& it) {
    return it.hairstyle == look.hairstyle && it.features == look.features && it.dress == dress;
  });
  if (sitter == sitters_.end()) {
    Look known = look;
    if (std::ranges::count(hairstyles_, look.hairstyle) == 0) known.hairstyle = hairstyles_.front();
    const PlayerSheets sheets{known, dress, layout_.value()};
    if (sitters_.size() == most_sitters) sitters_.erase(sitters_.begin());
    sitter = sitters_.insert(sitters_.end(), {look.hairstyle, look.features, dress, sheets});
  }
  return sitter->sheets;
}

FigureLayers Portraits::layers_of(const Look& look, Pose pose) const {
  const PlayerSheets& sheets = sheets_of(look, assets::Dress::Outfield);
  return sheets.layers_of(cells_.at(static_cast<std::size_t>(pose)), layout_.value());
}

void Portraits::draw_moving(Painter& painter, const Kit& kit, const Look& look, assets::Dress dress, ClipUse use,
                            int frame, Pixel feet) const {
  const PlayerSheets& sheets = sheets_of(look, dress);
  const std::vector<assets::SpriteCell>& frames = moves_.at(use);
  const FigurePicture picture = put_together(sheets.layers_of(frames[frame % frames.size()], layout_.value()));
  paint(painter, picture, picture.area(), kit, look, feet);
}

void Portraits::draw_figure(Painter& painter, const Kit& kit, const Look& look, Pose pose, Pixel feet) const {
  const FigurePicture picture = put_together(layers_of(look, pose));
  paint(painter, picture, picture.area(), kit, look, feet);
}

void Portraits::draw_head(Painter& painter, const Kit& kit, const Look& look, Pixel centre) const {
  const FigureLayers layers = layers_of(look, Pose::Standing);
  const FigurePicture picture = put_together(layers);
  const assets::Area bust{picture.area().begin, {picture.area().end.x, layers.head_at.y + collar + 1}};
  paint(painter, picture, bust, kit, look, centre - Pixel{0, layers.head_at.y + centre_of_a_portrait});
}

}  // namespace toepoke::view
